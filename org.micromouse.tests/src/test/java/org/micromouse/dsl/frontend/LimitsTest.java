package org.micromouse.dsl.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.xtext.util.CancelIndicator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;

/** What is at a limit compiles, and what is past it gets one message, on a small stack. */
class LimitsTest {
  private static final int STACK_BYTES = 1 << 20;

  /** Makes a program of some size. */
  private record Shape(String name, int largest, IntFunction<String> program) {
    @Override
    public String toString() {
      return name;
    }
  }

  static Stream<Shape> shapes() {
    return Stream.concat(deepShapes(), longShapes());
  }

  private static Stream<Shape> deepShapes() {
    return Stream.of(
        new Shape(
            "parentheses",
            Limits.NESTING,
            n -> rule("lowest " + "(".repeat(n) + "turn" + ")".repeat(n))),
        new Shape("not", Limits.NESTING, n -> rule("prefer " + "not ".repeat(n) + "left, any")),
        new Shape("minus", Limits.NESTING + 1, n -> rule("lowest " + "- ".repeat(n) + "turn")),
        new Shape(
            "splits",
            Limits.NESTING,
            n ->
                rule(
                    "split { when x > 1 -> leftHand otherwise -> ".repeat(n)
                        + "rightHand"
                        + "}".repeat(n))),
        new Shape(
            "repeats",
            Limits.NESTING - 1,
            n ->
                strategy(
                    "repeat 1 times {".repeat(n)
                        + "search by rightHand until any"
                        + "}".repeat(n))),
        new Shape("sum", Limits.OPERATORS, n -> rule("lowest turn" + " + visits".repeat(n))),
        new Shape(
            "quotient",
            Limits.OPERATORS,
            n ->
                rule(
                    "lowest "
                        + "abs(".repeat(Limits.NESTING)
                        + "turn"
                        + " / width".repeat(n)
                        + ")".repeat(Limits.NESTING))),
        new Shape(
            "or",
            Limits.OPERATORS,
            n -> strategy("search by rightHand until at goal" + " or moves > 9".repeat(n))),
        new Shape(
            "and",
            Limits.OPERATORS,
            n -> rule("prefer left" + " and unvisited".repeat(n) + ", any")));
  }

  private static Stream<Shape> longShapes() {
    return Stream.of(
        new Shape(
            "preferences",
            Limits.PREFERENCES,
            n -> rule("prefer " + "north, ".repeat(n - 1) + "any")),
        new Shape(
            "long conditions",
            29,
            n -> rule("prefer " + ("left" + " or proved".repeat(100) + ", ").repeat(n) + "any")),
        new Shape(
            "chain", Limits.PARTS - 2, n -> rule("leftHand" + " then leftHand".repeat(n - 1))),
        new Shape(
            "branches",
            (Limits.PARTS - 4) / 3,
            n ->
                rule(
                    "split {" + " when proved -> leftHand".repeat(n) + " otherwise -> leftHand }")),
        new Shape(
            "lines",
            Limits.LINES,
            n -> strategy("explore by lowest turn until at goal ".repeat(n))),
        new Shape(
            "name",
            Limits.NAME_LENGTH,
            n -> "strategy " + "鼠".repeat(n) + " { search by rightHand until any }"),
        new Shape(
            "rule within rule",
            Limits.DEPTH - 4,
            n ->
                rule("r" + n) + "rule r0 = random" + each(n, i -> "rule r" + i + " = r" + (i - 1))),
        new Shape(
            "doubling",
            11,
            n ->
                rule("r" + n)
                    + "rule r0 = lowest x"
                    + each(n, i -> "rule r%d = r%d then r%<d".formatted(i, i - 1))),
        new Shape(
            "constant within constant",
            Limits.CONSTANT_DEPTH - 1,
            n ->
                rule("lowest c" + n + " * turn".repeat(Limits.OPERATORS))
                    + "const c0 = width"
                    + each(n, i -> "const c" + i + " = c" + (i - 1))),
        new Shape("rules", Limits.RULES, n -> each(n, i -> "rule r" + i + " = random")),
        new Shape(
            "contours",
            Limits.CONTOURS,
            n -> each(n, i -> "contour c%d = flood to goal rule r%<d = lowest c%<d".formatted(i))),
        new Shape(
            "cells",
            Limits.FIXED_PARTS / 3,
            n -> each(n, i -> "rule r" + i + " = lowest manhattan((goalX, goalY))")),
        new Shape(
            "goal", 17, n -> "maze { goal (0, 1) to (59, " + n + "), (0, 0) }" + rule("random")));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void theLargestCompiles(Shape shape) throws Exception {
    onSmallStack(() -> Programs.compile(Programs.plan(shape.program().apply(shape.largest()))));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void oneMoreIsRefused(Shape shape) throws Exception {
    onSmallStack(() -> assertRefused(shape.program().apply(shape.largest() + 1)));
  }

  @Test
  void farPastALimitIsRefusedToo() throws Exception {
    onSmallStack(
        () -> {
          assertRefused(rule("leftHand" + " then leftHand".repeat(10_000)));
          assertRefused(rule("lowest " + "(".repeat(100_000)));
          assertRefused(rule("lowest 1" + " + at x".repeat(10_000)));
          assertRefused(rule("prefer " + "x around ".repeat(10_000) + "goal"));
          assertRefused(
              rule("lowest " + "(".repeat(30) + "1" + (" + 1".repeat(90) + ")").repeat(30)));
          assertRefused(rule("lowest " + "（".repeat(10_000)), Code.LIMIT, Code.FULL_WIDTH);
          assertRefused(", ".repeat(Limits.TOKENS + 1));
          assertRefused(" ".repeat(Limits.FILE_BYTES + 1));
          assertRefused(
              each(
                  Limits.STEPS / 1_000,
                  i -> "rule r" + i + " = random" + " then random".repeat(1_000)));
        });
  }

  @Test
  void bracketsThatTheParserMakesUpCannotOverflowTheStack() throws Exception {
    onSmallStack(
        () ->
            assertThat(
                    Programs.analyse("strategy S {" + " repeat 2 times".repeat(5_000), Depth.NAMES)
                        .hasErrors())
                .isTrue());
  }

  @Test
  void aChainOf500RulesPassesEveryCheckAndRuns() throws Exception {
    var text =
        "rule r0 = prefer left, any"
            + each(
                500,
                i ->
                    "rule r%d = split { when x + y < 200 - moves -> r%d otherwise -> r%<d }"
                        .formatted(i, i - 1))
            + rule("r500");
    onSmallStack(
        () -> {
          assertThat(Programs.analyse(text, Depth.EXACT).hasErrors()).isFalse();
          assertThat(Strategies.run(text, Maze.builder(Layout.of(4, 4)).build()).outcome())
              .isEqualTo(Outcome.FINISHED);
        });
  }

  @Test
  void anEndlessRowOfImportsIsCutOff() {
    Sources endless = file -> "import \"x" + file.getFileName().toString().hashCode() + "\"";
    var analysis =
        Frontend.instance().analyse(Programs.FILE, endless, Depth.NAMES, CancelIndicator.NullImpl);
    assertThat(analysis.diagnostics()).extracting(Diagnostic::code).containsExactly(Code.LIMIT);
    assertThat(analysis.imports()).hasSize(Limits.IMPORTS);
  }

  @Test
  void theManualStatesEveryLimit() throws Exception {
    var manual = Files.readString(Project.ROOT.resolve("docs/language.md"));
    for (var limit : Limits.class.getFields()) {
      assertThat(manual)
          .as(limit.getName())
          .contains("| " + Limits.format(limit.getInt(null)) + " |");
    }
  }

  private static void assertRefused(String text) {
    assertRefused(text, Code.LIMIT);
  }

  private static void assertRefused(String text, Code... codes) {
    assertThat(Programs.analyse(text, Depth.SOLVES).diagnostics())
        .extracting(Diagnostic::code)
        .containsExactlyInAnyOrder(codes);
  }

  private static void onSmallStack(Runnable work) throws Exception {
    var task = new FutureTask<Void>(work, null);
    new Thread(null, task, "small stack", STACK_BYTES).start();
    task.get();
  }

  private static String rule(String body) {
    return "\nrule mine = " + body + "\n" + strategy("explore by mine until at goal");
  }

  private static String strategy(String lines) {
    return "strategy S { " + lines + " }\n";
  }

  private static String each(int count, IntFunction<String> line) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(line)
        .collect(Collectors.joining("\n", "\n", "\n"));
  }
}
