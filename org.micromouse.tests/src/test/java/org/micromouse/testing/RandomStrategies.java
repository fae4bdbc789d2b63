package org.micromouse.testing;

import static org.micromouse.testing.RandomExpressions.COMPASS;
import static org.micromouse.testing.RandomExpressions.QUADRANTS;
import static org.micromouse.testing.RandomExpressions.SIDES;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.micromouse.testing.RandomExpressions.Where;

/**
 * Seeded random programs that use every construct of the language. Unless gaps are asked for they
 * check without errors, though with warnings, and every run ends within some thousand moves.
 */
public final class RandomStrategies {
  private static final List<String> LIBRARY =
      List.of("rightHand", "leftHand", "frontRight", "frontLeft", "centre", "centreSplit");

  private final Random random;
  private final RandomExpressions words;
  private final List<String> rules = new ArrayList<>();
  private boolean gaps;
  private boolean hasParameters;

  public RandomStrategies(long seed) {
    // The first draws of neighbouring seeds are alike.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    words = new RandomExpressions(random);
  }

  /** A whole file with one strategy, for mazes of any size. */
  public static String program(long seed) {
    return new RandomStrategies(seed).program();
  }

  /** Rules may leave no way, and splits may lack branches. */
  public RandomStrategies withGaps() {
    gaps = true;
    return this;
  }

  /** Rules read only size, start, goal, cell, heading and ways. */
  public RandomStrategies withoutRunTimeValues() {
    words.runTimeValues = false;
    return this;
  }

  /** The strategy has a robot, and sprints and proves by the quickest route. */
  public RandomStrategies withQuickestRoutes() {
    words.quickestRoutes = true;
    return this;
  }

  /** Numbers and cells stay below this, to suit small mazes. */
  public RandomStrategies withNumbersBelow(int span) {
    words.span = span;
    return this;
  }

  public String program() {
    var text = new StringBuilder(declarations(1 + random.nextInt(3)));
    text.append(words.quickestRoutes ? "robot quick like top { }\n" : "");
    text.append("robot bold like top { skids = " + words.pick("0", "100", "400") + " }\n");
    text.append("contest brief like apec { timeLimit = 60 runs = 3 }\n");
    text.append("strategy Generated ").append(words.quickestRoutes ? "for quick " : "");
    text.append(words.pick("", "", "in brief ", "in ukmarsHalfSize ")).append("{\n");
    text.append(random.nextBoolean() ? "  seed " + random.nextInt(1000) + "\n" : "");
    text.append(random.nextInt(3) == 0 ? "  complete dead ends\n" : "");
    text.append(lookingPhase());
    for (int more = random.nextInt(4); more > 0; more--) {
      text.append(line());
    }
    return text.append("}\n").toString();
  }

  /** Constants, regions, contours, and the rules {@code r0}, {@code r1} and so on, one a line. */
  public String declarations(int ruleCount) {
    var text = new StringBuilder();
    for (int i = random.nextInt(3); i > 0; i--) {
      text.append("const k" + i + " = " + words.number(Where.CONSTANT, 1) + "\n");
      words.constants.add("k" + i);
    }
    for (int i = random.nextInt(3); i > 0; i--) {
      var more = random.nextBoolean() ? ", " + words.fixedCells() : "";
      text.append("region area" + i + " = " + words.box() + more + "\n");
      words.regions.add("area" + i);
    }
    for (int i = words.runTimeValues ? 1 + random.nextInt(2) : 0; i > 0; i--) {
      text.append("contour c" + i + " = flood to " + words.cells() + contourOptions() + "\n");
      words.contours.add("c" + i);
    }
    if (random.nextInt(3) == 0) {
      text.append("let holds = " + words.condition(Where.UNTIL, 1) + "\n");
      text.append("let amount = " + words.number(Where.UNTIL, 1) + "\n");
      words.namedConditions.add("holds");
      words.namedNumbers.add("amount");
    }
    if (words.runTimeValues && random.nextInt(3) == 0) {
      text.append("rule ranked(wish, cost) = prefer wish, any then lowest cost\n");
      hasParameters = true;
    }
    for (int i = 0; i < ruleCount; i++) {
      text.append("rule r" + i + " = " + steps(2) + "\n");
      rules.add("r" + i);
    }
    return text.toString();
  }

  private String contourOptions() {
    var weight = "turn weight " + words.pick("1", "2", "7");
    var walls = "unknown walls " + words.pick("closed", "open");
    return words.pick(
        "", "", " with " + weight, " with " + walls, " with " + weight + ", " + walls);
  }

  private String line() {
    var route =
        words.pick("", "", " for bold") + (words.quickestRoutes ? " by quickest route" : "");
    return switch (random.nextInt(10)) {
      case 0 -> "  go to " + words.pick("start", "start", words.cells()) + "\n";
      case 1 -> "  sprint to " + words.pick("goal", "start", words.cells()) + route + "\n";
      case 2 ->
          "  explore by "
              + steps(1)
              + " until at goal\n  go to start\n  sprint to goal"
              + route
              + "\n";
      case 3 -> "  repeat 2 times {\n" + lookingPhase() + "  go to start\n  }\n";
      case 4 ->
          "  repeat until moves > 200 or "
              + words.condition(Where.UNTIL, 0)
              + " {\n  search by "
              + steps(1)
              + " until phaseMoves > 30\n"
              + lookingPhase()
              + "  }\n";
      case 5 -> "  complete dead ends\n";
      case 6 -> {
        var when = "when " + words.condition(Where.UNTIL, 1) + " {\n" + lookingPhase() + "  }\n";
        var other =
            "  otherwise "
                + words.pick("", "when " + words.condition(Where.UNTIL, 0))
                + " { go to start }\n";
        yield "  " + when + words.pick("", other);
      }
      case 7 ->
          "  explore by "
              + steps(0)
              + " until at goal\n  repeat until runsLeft is 0 or moves > 300 { go to start sprint to goal"
              + route
              + " }\n";
      default -> lookingPhase();
    };
  }

  private String lookingPhase() {
    var rule = random.nextBoolean() ? rules.get(rules.size() - 1) : steps(1);
    var until =
        words.pick("at goal", "at goal", "explored", "proved", words.condition(Where.UNTIL, 1));
    if (random.nextBoolean()) {
      return "  search by " + rule + " until " + until + " or phaseMoves >= 150\n";
    }
    var returning = words.pick("", "", " returning to nearest", " returning to latest");
    return "  explore by " + rule + " until " + until + returning + "\n";
  }

  private String steps(int depth) {
    var steps = new ArrayList<String>();
    do {
      steps.add(step(depth));
    } while (steps.size() < 3 && random.nextInt(5) < 2);
    return String.join(" then ", steps);
  }

  private String step(int depth) {
    return switch (random.nextInt(depth == 0 ? 8 : 12)) {
      case 0, 1, 2 -> prefer();
      case 3 -> words.pick("lowest ", "highest ") + words.wayNumber();
      case 4 ->
          words.pick("lowest ", "highest ")
              + words.wayNumber()
              + words.pick(" + ", " * 2 - ", " % 3 + ")
              + words.number(Where.EACH_WAY, 1);
      case 5 -> words.runTimeValues ? "random" : prefer();
      case 6, 7 -> ruleName();
      case 8, 9 -> split(depth - 1);
      case 10 -> table(depth - 1);
      default -> "(" + steps(depth - 1) + ")";
    };
  }

  private String prefer() {
    var conditions = new ArrayList<String>();
    if (random.nextInt(4) == 0) {
      conditions.addAll(keys(random.nextBoolean() ? SIDES : COMPASS));
    } else {
      for (int i = 1 + random.nextInt(3); i > 0; i--) {
        conditions.add(words.condition(Where.EACH_WAY, 2));
      }
      if (!leavesGap()) {
        conditions.add(words.pick("any", "any", "not " + conditions.get(0)));
      }
    }
    return "prefer " + String.join(", ", conditions);
  }

  private String split(int depth) {
    var text = new StringBuilder("split {");
    var condition = "";
    for (int i = 1 + random.nextInt(3); i > 0; i--) {
      condition = words.condition(Where.WHEN, 2);
      text.append(" when " + condition + " -> " + steps(depth));
    }
    if (!leavesGap()) {
      text.append(words.pick(" otherwise", " otherwise", " when not " + condition));
      text.append(" -> " + steps(depth));
    }
    return text.append(" }").toString();
  }

  private String table(int depth) {
    var axes = new ArrayList<>(List.of("heading", words.quadrant()));
    Collections.shuffle(axes, random);
    var columns = random.nextInt(3) == 0 ? axisKeys(axes.get(1)) : List.<String>of();
    var rows = axisKeys(axes.get(0));
    if (random.nextInt(4) == 0) {
      rows.set(rows.size() - 1, "otherwise");
    }
    var text = new StringBuilder("split by " + axes.get(0));
    text.append(columns.isEmpty() ? " {" : ", " + axes.get(1) + " { " + String.join(", ", columns));
    for (var row : rows) {
      var entries = new ArrayList<String>();
      do {
        entries.add(
            random.nextInt(3) == 0 ? "(" + steps(columns.isEmpty() ? depth : 0) + ")" : ruleName());
      } while (entries.size() < columns.size());
      text.append(" " + row + " -> " + String.join(", ", entries));
    }
    return text.append(" }").toString();
  }

  private List<String> axisKeys(String axis) {
    return keys(axis.equals("heading") ? COMPASS : QUADRANTS);
  }

  private List<String> keys(List<String> all) {
    var keys = new ArrayList<>(all);
    Collections.shuffle(keys, random);
    return leavesGap() ? keys.subList(0, 3) : keys;
  }

  private String ruleName() {
    if (hasParameters && random.nextInt(6) == 0) {
      return "ranked(" + words.condition(Where.EACH_WAY, 0) + ", " + words.wayNumber() + ")";
    }
    return words.pick(rules.isEmpty() || random.nextInt(3) == 0 ? LIBRARY : rules);
  }

  private boolean leavesGap() {
    return gaps && random.nextInt(4) == 0;
  }
}
