package org.micromouse.dsl.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.services.Target;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomStrategies;
import org.micromouse.testing.Strategies;

/** No damage to a file makes the compiler throw or speak jargon, and what passes compiles. */
class DamageTest {
  /** For a longer run: {@code -Dmouse.fuzz.rounds=200000 -Dmouse.fuzz.seed=2}. */
  private static final int ROUNDS = Integer.getInteger("mouse.fuzz.rounds", 250);

  private static final long SEED = Long.getLong("mouse.fuzz.seed", 1);

  private static final Pattern TOKEN =
      Pattern.compile("//.*|\"[^\"\\n]*\"|(?s:```.*?```)|[\\p{L}\\d_]+|->|[<>=!]=|\\S");
  private static final Pattern JARGON =
      Pattern.compile(
          "RULE_|EOF|viable|mismatched|extraneous|Exception|\\bnull\\b|resolve reference|not written in");

  /** Words that can mostly stand in for one another, so that many damaged programs are sound. */
  private static final List<List<String>> FAMILIES =
      List.of(
          List.of(
              "left",
              "back",
              "north",
              "west",
              "any",
              "unvisited",
              "visited",
              "explored",
              "proved",
              "offers(left)",
              "here(unvisited)",
              "at (1, 1)",
              "in goal",
              "not front",
              "heading is east",
              "quadrant around goal is not northeast",
              "turn < x",
              "1 < 2",
              "(right or any)"),
          List.of(
              "x",
              "y",
              "nextX",
              "width",
              "goalY",
              "moves",
              "phaseMoves",
              "ways",
              "turn",
              "driven",
              "visits",
              "toGoal",
              "unreachable",
              "0",
              "1",
              "2",
              "5",
              "2147483647",
              "-3",
              "(1 / 0)",
              "abs(x - 9)",
              "min(y, 3)",
              "here(visits)",
              "manhattan(start)"),
          List.of(
              "goal",
              "start",
              "unvisited",
              "undecided",
              "(2, 3)",
              "(0, 0) to (width, 1)",
              "(-1, 99)"),
          List.of(
              "rightHand",
              "leftHand",
              "frontRight",
              "centre",
              "centreSplit",
              "(random)",
              "(highest turn)",
              "(prefer left)",
              "(split { when any -> centre })",
              "(split by heading { })"),
          List.of("+", "-", "*", "/", "%"),
          List.of("<", "<=", ">", "is", "is not", "!="),
          List.of("search", "explore"),
          List.of("go", "sprint"),
          List.of("and", "or"));

  private static final List<String> JUNK =
      List.of(
          "\"",
          "'",
          "/*",
          "```",
          "#",
          "；",
          "（",
          "“",
          "\u0000",
          "\ud83d\udc2d",
          "\\",
          "1.",
          "\r",
          "\ufeff",
          "&&",
          "-",
          "{",
          "(",
          ")",
          "}",
          ",",
          "class",
          "int");

  static List<String> examples() {
    return Strategies.exampleNames();
  }

  @ParameterizedTest
  @MethodSource("examples")
  void eachTokenCanBeLeftOutDoubledOrTheLast(String example) throws IOException {
    var text = Files.readString(Project.example(example));
    for (var token : tokens(text)) {
      var before = text.substring(0, token.start());
      var after = text.substring(token.end());
      survive(before + after, Depth.NAMES);
      survive(before + token.group() + " " + token.group() + after, Depth.NAMES);
      survive(before, Depth.NAMES);
    }
  }

  @Test
  void randomChangesGiveMessagesOrCodeThatCompiles() throws IOException {
    var corpus = new ArrayList<String>();
    for (var example : examples()) {
      corpus.add(Files.readString(Project.example(example)));
    }
    ManualTest.blocks().forEach(block -> corpus.add((String) block.get()[1]));
    LongStream.range(0, 20).forEach(seed -> corpus.add(RandomStrategies.program(seed)));
    var random = new Random(SEED);
    int compiled = 0;
    for (int round = 0; round < ROUNDS; round++) {
      int parent = random.nextInt(corpus.size());
      var text = corpus.get(parent);
      for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
        text = change(text, pick(corpus, random), random);
      }
      if (!survive(text, Depth.EXACT).hasErrors()) {
        compiled++;
        if (text.length() < 3_000) {
          corpus.add(text);
        }
      }
    }
    assertThat(compiled).as("programs that reached the compiler").isGreaterThan(ROUNDS / 20);
  }

  private static String change(String text, String donor, Random random) {
    var tokens = tokens(text);
    var gifts = tokens(donor);
    if (tokens.isEmpty() || gifts.isEmpty()) {
      return donor;
    }
    int kind = random.nextInt(12);
    var movable = tokens.stream().filter(token -> !families(token.group()).isEmpty()).toList();
    var token = pick(kind < 6 || movable.isEmpty() ? tokens : movable, random);
    var words =
        switch (kind) {
          case 0 -> "";
          case 1 -> pick(JUNK, random) + token.group();
          case 2 -> pick(gifts, random).group();
          case 3 -> pick(gifts, random).group() + " " + token.group();
          case 4 -> pick(donor.lines().toList(), random) + "\n" + token.group();
          case 5 -> token.group().toUpperCase(Locale.ROOT);
          default -> movable.isEmpty() ? "" : pick(pick(families(token.group()), random), random);
        };
    return text.substring(0, token.start()) + words + text.substring(token.end());
  }

  /** At {@link Depth#EXACT}, a program without errors is generated and compiled too. */
  private static Analysis survive(String text, Depth depth) {
    try {
      var analysis = Programs.analyse(text, depth);
      Programs.messages(analysis);
      for (var diagnostic : analysis.diagnostics()) {
        assertThat(diagnostic.message() + diagnostic.advice())
            .isNotBlank()
            .doesNotContainPattern(JARGON);
        assertThat(text).containsSequence(diagnostic.origin().text());
        diagnostic
            .fixes()
            .forEach(fix -> assertThat(Edit.apply(text, fix.edits())).isNotEqualTo(text));
      }
      assertThat(analysis.hasErrors() || analysis.plan().isPresent()).isTrue();
      assertRepairParses(analysis);
      if (depth == Depth.EXACT && !analysis.hasErrors()) {
        build(analysis.plan().orElseThrow());
      }
      return analysis;
    } catch (RuntimeException | AssertionError failure) {
      throw new AssertionError("on this text:\n" + text, failure);
    }
  }

  /** The fix of a lone slip in the words leaves no syntax error. Odd characters may hide others. */
  private static void assertRepairParses(Analysis analysis) {
    var slips = analysis.diagnostics();
    if (slips.size() == 1
        && slips.get(0).code() == Code.SYNTAX
        && !slips.get(0).message().matches(".*(closing|zero bytes|invisible).*")) {
      for (var fix : slips.get(0).fixes()) {
        var mended = Programs.analyse(Edit.apply(analysis.text(), fix.edits()), Depth.NAMES);
        assertThat(mended.isParsed()).as("%s%n%s", fix, Programs.messages(mended)).isTrue();
      }
    }
  }

  private static void build(Plan plan) {
    Programs.compile(plan);
    try {
      Target.C.generate(plan, plan.ownStrategies(), GeneratorOptions.DEFAULT);
    } catch (GeneratorException refusal) {
      assertThat(refusal).hasMessageContaining("C");
    }
  }

  private static List<List<String>> families(String word) {
    return FAMILIES.stream().filter(family -> family.contains(word)).toList();
  }

  private static List<MatchResult> tokens(String text) {
    return TOKEN.matcher(text).results().filter(token -> !token.group().startsWith("//")).toList();
  }

  private static <T> T pick(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }
}
