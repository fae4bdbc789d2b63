package org.micromouse.dsl.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.dsl.checks.Probes.Kind;
import org.micromouse.dsl.checks.Probes.Offer;
import org.micromouse.dsl.checks.Probes.Probe;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.replay.StepTrace;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.testing.Programs;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.RandomStrategies;

/** Compares the exact checks of random rules with what their compiled Java does. */
class RandomRulesTest {
  /** Set the property for a longer hunt. */
  private static final int PROGRAMS = Integer.getInteger("mouse.programs", 40);

  private static final Pattern SITUATION =
      Pattern.compile(
          "at \\((\\d+),(\\d+)\\)(?: of a maze sized (\\d+)x(\\d+))? heading (\\w+) with (.*?) open");

  static IntStream seeds() {
    return IntStream.range(0, PROGRAMS);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void inADeclaredMazeNothingIsMissedAndNoAlarmIsFalse(int seed) {
    var random = new Random(new Random(seed).nextLong());
    var layout = RandomMazes.layout(random, 2 + random.nextInt(4), 1 + random.nextInt(5));
    var size = "size " + layout.width() + " by " + layout.height();
    var analysis = check(size, layout, seed);
    var probes = new Probes(analysis.plan().orElseThrow());
    var offers = Probes.offers(layout);

    assertSound(analysis, probes, offers);
    for (var probe : probes.all) {
      if (probe.kind() != Kind.NO_BRANCH
          && offers.stream().noneMatch(offer -> probes.fires(probe, offer))) {
        assertThat(found(analysis, Code.UNREACHABLE))
            .as("`%s` is dead in%n%s", probe.origin().text(), analysis.text())
            .anyMatch(warning -> covers(warning, probe.origin()));
      }
    }
  }

  /** No oracle can try every size, but every error must be true of the size that it names. */
  @ParameterizedTest
  @MethodSource("seeds")
  void withNoDeclaredSizeEverySizeCounts(int seed) {
    var analysis = check("", RandomMazes.layout(new Random(seed), 2, 1), PROGRAMS + seed);
    var plan = analysis.plan().orElseThrow();
    var offers =
        Stream.of(new int[][] {{1, 1}, {1, 4}, {3, 2}, {4, 5}, {7, 3}})
            .flatMap(size -> Probes.offers(plan.arena().layout(size[0], size[1])).stream())
            .toList();
    assertSound(analysis, new Probes(plan), offers);
  }

  /** Real runs give the run-time values that a rule really meets. */
  @ParameterizedTest
  @MethodSource("seeds")
  void whatPassesCompilesNeverSticksAndNeverUsesWhatIsCalledDead(int seed) {
    var generator = new RandomStrategies(seed).withNumbersBelow(6);
    var analysis =
        Programs.analyse((seed % 2 == 0 ? generator : generator.withGaps()).program(), Depth.EXACT);
    assertThat(seed % 2 == 0 && analysis.hasErrors()).as(Programs.messages(analysis)).isFalse();
    var plan = analysis.plan().orElseThrow();
    var strategy = StrategyCompiler.trace(plan, plan.strategies().get(0));
    var dead = found(analysis, Code.UNREACHABLE).stream().map(Diagnostic::origin).toList();
    var unconfirmed = ExactChecks.check(plan, analysis.model(), new Reporter(), () -> false);
    boolean passed =
        !analysis.hasErrors()
            && unconfirmed.isEmpty()
            && found(analysis, Code.TOO_COMPLEX).isEmpty();

    for (var maze : RandomMazes.solvable(seed, 8, 7)) {
      for (var frame : strategy.replay(maze).frames()) {
        var decision = frame.decision().filter(made -> made.offered() != Ways.NONE);
        if (decision.isPresent()) {
          assertThat(passed && decision.get().kept() == Ways.NONE).as(analysis.text()).isFalse();
          assertThat(decision.get().steps().stream().flatMap(RandomRulesTest::used))
              .as(analysis.text())
              .noneMatch(dead::contains);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aQuickFixMendsItsProblemAndBreaksNoSyntax(int seed) {
    var text = new RandomStrategies(seed).withGaps().declarations(1);
    var faulty = Programs.analyse(text, Depth.EXACT);
    for (var problem : faulty.diagnostics()) {
      for (var fix : problem.fixes()) {
        var mended = Programs.analyse(Edit.apply(text, fix.edits()), Depth.EXACT);
        var report = fix.title() + "\n" + text + mended.text() + Programs.messages(mended);
        assertThat(mended.plan()).as(report).isPresent();
        assertThat(found(mended, Code.UNCOVERED).size())
            .as(report)
            .isLessThanOrEqualTo(
                found(faulty, Code.UNCOVERED).size() - (problem.code() == Code.UNCOVERED ? 1 : 0));
      }
    }
  }

  /** The branch or preference that matched, and each step of a chain that received a choice. */
  private static Stream<Origin> used(StepTrace trace) {
    if (trace.received() == Ways.NONE) {
      return Stream.empty();
    }
    var step = Stream.of(trace.step().origin()).filter(any -> Ways.count(trace.received()) > 1);
    if (trace.step() instanceof Step.Prefer prefer && trace.kept() != Ways.NONE) {
      return Stream.concat(step, Stream.of(prefer.preferences().get(trace.matched()).origin()));
    }
    boolean tookBranch = trace.step() instanceof Step.Split && trace.matched() >= 0;
    return tookBranch ? Stream.concat(step, Stream.of(trace.origin())) : step;
  }

  private static Analysis check(String size, Layout layout, int seed) {
    var goal = layout.goal().stream().map(Cell::toString).collect(Collectors.joining(", "));
    var rules = new RandomStrategies(seed).withGaps().withoutRunTimeValues().withNumbersBelow(5);
    return Programs.analyse(
        "maze { %s start %s goal %s }%n%sstrategy S { %s by r1 until proved }"
            .formatted(
                size,
                layout.start(),
                goal,
                rules.declarations(2),
                seed % 2 == 0 ? "search" : "explore"),
        Depth.EXACT);
  }

  /** Nothing that happens in these offers goes against the checks, and each error really occurs. */
  private static void assertSound(Analysis analysis, Probes probes, List<Offer> offers) {
    var report = analysis.text() + "\n" + Programs.messages(analysis);
    boolean isComplete = found(analysis, Code.TOO_COMPLEX).isEmpty();
    for (var probe : probes.all) {
      boolean fires = offers.stream().anyMatch(offer -> probes.fires(probe, offer));
      if (probe.kind() == Kind.NO_BRANCH) {
        var error = at(probe, found(analysis, Code.UNCOVERED));
        assertThat(fires && isComplete && error.isEmpty())
            .as("a missed gap in%n%s", report)
            .isFalse();
        error.ifPresent(
            gap -> assertThat(probes.fires(probe, named(gap, analysis))).as(report).isTrue());
      } else if (fires) {
        assertThat(found(analysis, Code.UNREACHABLE))
            .as(report)
            .noneMatch(
                warning -> warning.origin().equals(probe.origin()) && isAbout(warning, probe));
      }
    }
    int barred = analysis.text().contains("explore by") ? Ways.BACK : Ways.NONE;
    for (var error : found(analysis, Code.NO_WAY)) {
      var offer = named(error, analysis);
      assertThat(offer.ways() & barred).as(report).isZero();
      assertThat(probes.keeps("r1", offer)).as(report).isZero();
    }
    if (isComplete && !analysis.hasErrors()) {
      assertThat(offers)
          .as(report)
          .noneMatch(
              offer -> (offer.ways() & barred) == 0 && probes.keeps("r1", offer) == Ways.NONE);
    }
  }

  private static boolean isAbout(Diagnostic warning, Probe probe) {
    return warning.message().contains("never receives") == (probe.kind() == Kind.RECEIVES_SEVERAL);
  }

  /** One warning stands for all within a dead part, and for a table's whole row. */
  private static boolean covers(Diagnostic warning, Origin part) {
    var stretch = new Edit(warning.origin().offset(), warning.origin().length(), "");
    if (warning.message().startsWith("this row") && !warning.fixes().isEmpty()) {
      stretch = warning.fixes().get(0).edits().get(0);
    }
    return stretch.offset() <= part.offset() && part.end() <= stretch.offset() + stretch.length();
  }

  /** The situation that a message names, which must be one that the outer walls allow. */
  private static Offer named(Diagnostic error, Analysis analysis) {
    var match = SITUATION.matcher(error.message());
    assertThat(match.find()).as(error.message()).isTrue();
    var arena = analysis.plan().orElseThrow().arena();
    var layout =
        match.group(3) == null
            ? arena.typical()
            : arena.layout(Integer.parseInt(match.group(3)), Integer.parseInt(match.group(4)));
    var cell = new Cell(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    var heading = Heading.valueOf(match.group(5).toUpperCase(Locale.ROOT));
    int ways = Ways.NONE;
    for (var side : Direction.values()) {
      if (match.group(6).contains(side.word()) || match.group(6).equals("every way")) {
        var next = cell.next(heading.turned(side));
        assertThat(layout.contains(next.x(), next.y())).as(error.message()).isTrue();
        ways |= side.bit();
      }
    }
    return new Offer(layout, cell, heading, ways);
  }

  private static Optional<Diagnostic> at(Probe probe, List<Diagnostic> diagnostics) {
    return diagnostics.stream()
        .filter(each -> each.origin().offset() == probe.origin().offset())
        .findFirst();
  }

  private static List<Diagnostic> found(Analysis analysis, Code code) {
    return analysis.diagnostics().stream().filter(each -> each.code() == code).toList();
  }
}
