package org.micromouse.testing;

import java.util.List;
import java.util.Random;

/**
 * Seeded strategies as students write them, most of them on the very edge of being right. Unlike
 * {@link RandomStrategies} they may go on for ever.
 */
public final class StudentStrategies {
  /** Every strategy may use these. */
  public static final String DECLARATIONS =
      """
      contour g = flood to goal
      contour s = flood to start
      contour w = flood to goal with turn weight 3
      contour v = flood to start with turn weight 1
      contour k = flood to goal with unknown walls closed
      contour h = flood to start with unknown walls closed
      contour u = flood to unvisited
      contour d = flood to undecided
      contour c = flood to undecided with unknown walls closed, turn weight 2
      contour q = flood to quickestUndecided
      contour r = flood to corner
      contour f = flood to goal and unvisited
      let near = k(start) <= g(start) + 2
      robot bold like top { skids = 300 }
      contest brief like ukmars { timeLimit = 20 runs = 3 }
      region corner = (width - 1, height - 1)
      region ends = start, goal
      """;

  /** A contour, and a condition that suits a search by it. */
  private static final String[][] AIMS = {
    {"g", "at goal"},
    {"g", "at goal"},
    {"w", "at goal"},
    {"g", "g is 1"},
    {"k", "at goal"},
    {"s", "at start"},
    {"v", "at start"},
    {"h", "at start"},
    {"u", "explored"},
    {"u", "proved"},
    {"u", "at goal"},
    {"d", "proved"},
    {"c", "proved"},
    {"d", "d is unreachable"},
    {"q", "quickestProved"},
    {"r", "at corner or r is unreachable"},
    {"u", "k < unreachable"},
    {"d", "near"},
    {"d", "k(start) is g(start)"},
    {"f", "f is unreachable"}
  };

  private final Random random;

  public StudentStrategies(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  public String program() {
    var text = new StringBuilder(random.nextInt(5) == 0 ? "complete dead ends\n" : "");
    for (int lines = 1 + random.nextInt(3); lines > 0; lines--) {
      text.append(line());
    }
    text.append(pick("", "go to start\n", "go to start\n", "go to start\n"));
    text.append(
        pick(
            "",
            "sprint to goal\n",
            "sprint to goal\n",
            "sprint to goal by quickest route\n",
            "sprint to goal for bold\n",
            "sprint to goal for bold by quickest route\n"));
    return DECLARATIONS + "strategy S in brief {\n" + text + "}\n";
  }

  /** The text with one word or number changed for another of its kind, or one line left out. */
  public String mutant(String program) {
    List<List<String>> kinds =
        List.of(
            List.of("lowest", "highest"),
            List.of("search", "explore"),
            List.of("goal", "start"),
            List.of("proved", "explored", "at goal", "quickestProved"),
            List.of("undecided", "unvisited", "quickestUndecided"),
            List.of("unvisited", "visited"),
            List.of("visits", "driven", "turn", "moves"),
            List.of("front", "back", "left", "right"),
            List.of("and", "or"),
            List.of("<", "<=", ">", "is", "is not"),
            List.of("+", "-", "*"),
            List.of("0", "1", "2", "3", "10"),
            List.of("go to start", "", "go to goal"),
            List.of("not back", "not front", "back"));
    while (true) {
      var kind = kinds.get(random.nextInt(kinds.size()));
      var word = " " + kind.get(random.nextInt(kind.size())) + " ";
      var spaced = program.replaceAll("//.*", "").replace("\n", " \n ");
      int at = spaced.indexOf(word, random.nextInt(spaced.length()));
      if (word.length() > 2 && at >= 0) {
        var other = " " + kind.get(random.nextInt(kind.size())) + " ";
        return spaced.substring(0, at) + other + spaced.substring(at + word.length());
      }
    }
  }

  private String line() {
    return switch (random.nextInt(10)) {
      case 2 ->
          "when "
              + until(pick("near", "not near", "k(start) < unreachable", "crashes is 0"))
              + " {\n"
              + phase()
              + "}\n"
              + pick("", "otherwise {\n" + phase() + "}\n");
      case 3 ->
          "repeat until "
              + until(pick("runsLeft is 0", "runsLeft < 2", "secondsLeft < 5"))
              + " {\n"
              + pick("go to start\n", "go to start\n", phase())
              + pick("sprint to goal\n", "sprint to goal for bold\n", phase())
              + "}\n";
      case 0 ->
          "repeat until "
              + until(pick("proved", "explored", "at goal"))
              + " {\n"
              + phase()
              + phase()
              + "}\n";
      case 1 -> "repeat 2 times {\n" + phase() + "}\n";
      default -> phase();
    };
  }

  private String phase() {
    var aim = AIMS[random.nextInt(AIMS.length)];
    return switch (random.nextInt(8)) {
      case 0 ->
          pick("go", "sprint")
              + " to "
              + pick("start", "start", "goal", "ends", "unvisited", "undecided", "corner")
              + "\n";
      case 1, 2 ->
          "explore by "
              + rule(aim[0])
              + " until "
              + until(aim[1])
              + pick("", " returning to nearest")
              + "\n";
      default -> "search by " + rule(aim[0]) + " until " + until(aim[1]) + "\n";
    };
  }

  private String until(String suited) {
    var other =
        pick(
            "at goal",
            "at start",
            "proved",
            "explored",
            "moves > 9",
            "phaseMoves > 5",
            "visits > 2",
            "x is 1",
            "not proved",
            "at ends",
            "seconds > 3",
            "runsLeft is 0",
            "near",
            "turnSum is 0",
            "switch(1)");
    return pick(
        suited, suited, suited, suited, other, suited + " or " + other, suited + " and " + other);
  }

  private String rule(String contour) {
    return switch (random.nextInt(7)) {
      case 0 ->
          "split { when "
              + condition(contour)
              + " -> "
              + rule(contour)
              + " otherwise -> "
              + rule(contour)
              + " }";
      case 1 -> "prefer " + wayCondition(contour) + ", any then " + rule(contour);
      case 2 -> step(contour) + " then " + step(contour);
      default -> step(contour);
    };
  }

  private String step(String contour) {
    var other = pick("g", "s", "w", "u", "visits", "driven", "turn", "manhattan(goal)", "nextX");
    return switch (random.nextInt(9)) {
      case 0 ->
          "lowest " + pick("", "2 * ", "3 * ", "10 * ") + contour + pick(" + ", " - ") + other;
      case 1 -> "lowest " + pick("visits", "driven") + pick("", " + " + other, " * 2 + " + other);
      case 2 -> "prefer " + wayCondition(contour) + pick("", ", " + wayCondition(contour), ", any");
      case 3 -> pick("rightHand", "random", "centreSplit", "lowest " + other, "highest " + other);
      default -> "lowest " + contour;
    };
  }

  private String wayCondition(String contour) {
    var down = contour + pick(" < ", " < ", " <= ", " is not ") + "here(" + contour + ")";
    return pick(
        down,
        down,
        "unvisited",
        "not back",
        "front",
        "front and unvisited",
        "visits < 2",
        "driven is 0",
        "in undecided",
        "in goal");
  }

  private String condition(String contour) {
    return pick(
        "visits > 2",
        "visits is 1",
        contour + " > 3",
        "offers(unvisited)",
        "x < 2",
        "moves > 12",
        "proved",
        "ways is 2",
        "heading is north");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
