package org.micromouse.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The text of random conditions, numbers and cells, for {@link RandomStrategies}. */
final class RandomExpressions {
  static final List<String> SIDES = List.of("front", "right", "left", "back");
  static final List<String> COMPASS = List.of("north", "east", "south", "west");
  static final List<String> QUADRANTS = List.of("southwest", "southeast", "northwest", "northeast");

  /** Where an expression stands, which settles the words it may use. Each allows those before. */
  enum Where {
    CONSTANT,
    UNTIL,
    WHEN,
    EACH_WAY
  }

  final List<String> constants = new ArrayList<>();
  final List<String> regions = new ArrayList<>();
  final List<String> contours = new ArrayList<>();

  /** Named values that suit any place but a constant. */
  final List<String> namedConditions = new ArrayList<>();

  final List<String> namedNumbers = new ArrayList<>();
  boolean runTimeValues = true;
  boolean quickestRoutes;
  int span = 16;

  private final Random random;

  RandomExpressions(Random random) {
    this.random = random;
  }

  String condition(Where where, int depth) {
    if (depth > 0 && random.nextInt(3) == 0) {
      return switch (random.nextInt(3)) {
        case 0 -> "not " + condition(where, depth - 1);
        case 1 -> "(" + condition(where, depth - 1) + " and " + condition(where, depth - 1) + ")";
        default -> "(" + condition(where, depth - 1) + " or " + condition(where, depth - 1) + ")";
      };
    }
    if (where == Where.EACH_WAY && random.nextBoolean()) {
      return pick(random.nextBoolean() ? SIDES : COMPASS);
    }
    if (!namedConditions.isEmpty() && random.nextInt(10) == 0) {
      return pick(namedConditions);
    }
    return switch (random.nextInt(10)) {
      case 0 -> "heading " + pick("is ", "is not ") + pick(COMPASS);
      case 1 -> quadrant() + pick(" is ", " is not ") + pick(QUADRANTS);
      case 2 -> pick("at ", "in ") + cells();
      case 3 -> runTimeValues ? fact() : "in " + fixedCells();
      // Two `offers` cannot be nested, so this one holds only simple words.
      case 4 -> where == Where.UNTIL ? "at goal" : "offers(" + wayWord() + ")";
      default ->
          number(where, depth)
              + pick(" < ", " <= ", " > ", " >= ", " is ", " == ", " is not ", " != ")
              + number(where, random.nextInt(3) == 0 ? depth : 0);
    };
  }

  String number(Where where, int depth) {
    if (depth == 0 || random.nextBoolean()) {
      return reading(where);
    }
    var left = number(where, depth - 1);
    return switch (random.nextInt(8)) {
      case 0 -> pick("min(", "max(") + left + ", " + number(where, depth - 1) + ")";
      case 1 -> pick("abs(", "-(") + left + " - " + literal() + ")";
      case 2, 3 ->
          "(" + left + pick(" * ", " / ", " % ") + pick("2", "3", "-2", "1000000007") + ")";
      default -> "(" + left + pick(" + ", " - ", " - ", " * ", " / ", " % ") + reading(where) + ")";
    };
  }

  /** A number that differs from way to way. */
  String wayNumber() {
    var words = new ArrayList<>(List.of("turn", "nextX", "nextY", manhattan()));
    if (runTimeValues) {
      words.addAll(List.of("visits", "driven"));
      words.addAll(contours);
      words.addAll(contours);
    }
    return pick(words);
  }

  String quadrant() {
    return random.nextInt(3) == 0 ? "quadrant around " + fixedCells() : "quadrant";
  }

  String cells() {
    if (!runTimeValues || random.nextInt(3) > 0) {
      return fixedCells();
    }
    var changing =
        pick("unvisited", "unvisited", quickestRoutes ? "quickestUndecided" : "undecided");
    return random.nextInt(4) > 0
        ? changing
        : "(" + fixedCells() + " and " + pick(changing, changing, fixedCells()) + ")";
  }

  String fixedCells() {
    return switch (random.nextInt(5)) {
      case 0, 1 -> "goal";
      case 2 -> "start";
      case 3 -> regions.isEmpty() ? box() : pick(regions);
      default -> box();
    };
  }

  String box() {
    return random.nextBoolean() ? cell() : cell() + " to " + cell();
  }

  String pick(String... words) {
    return pick(List.of(words));
  }

  String pick(List<String> words) {
    return words.get(random.nextInt(words.size()));
  }

  private String cell() {
    return "(" + coordinate("width") + ", " + coordinate("height") + ")";
  }

  private String coordinate(String size) {
    return pick(
        literal(), literal(), literal(), size + " - 1", size + " / 2", reading(Where.CONSTANT));
  }

  private String wayWord() {
    return pick(
        pick(SIDES),
        pick(SIDES) + " or " + pick(COMPASS),
        "in " + cells(),
        wayNumber() + " > " + literal());
  }

  private String fact() {
    if (random.nextInt(8) == 0) {
      return "switch(" + pick("1", "2", "8") + ")";
    }
    return pick("visited", "unvisited", "explored", quickestRoutes ? "quickestProved" : "proved");
  }

  private String reading(Where where) {
    if (random.nextInt(3) == 0) {
      return literal();
    }
    if (where == Where.EACH_WAY && random.nextBoolean()) {
      return wayNumber();
    }
    var words = new ArrayList<>(List.of("width", "height", pick("goalX", "goalY")));
    words.addAll(constants);
    if (where != Where.CONSTANT) {
      words.addAll(List.of("x", "y", "x", "y", "here(" + manhattan() + ")"));
      words.addAll(namedNumbers);
      if (runTimeValues) {
        words.addAll(List.of("moves", "phaseMoves", "here(visits)", "unreachable"));
        words.add(pick("turnSum", "seconds", "secondsLeft", "runsLeft", "crashes"));
        contours.forEach(
            contour ->
                words.add(
                    pick(
                        "here(" + contour + ")",
                        "here(" + contour + ")",
                        contour + "(" + smallCells() + ")")));
      }
    }
    if (where.compareTo(Where.WHEN) >= 0) {
      words.add("ways");
    }
    return pick(words);
  }

  private String smallCells() {
    return pick("start", "start", "goal", cell());
  }

  private String manhattan() {
    var target = pick("goal", "start", "(" + literal() + ", " + literal() + ")");
    return "manhattan(" + (regions.isEmpty() ? target : pick(target, pick(regions))) + ")";
  }

  private String literal() {
    return Integer.toString(random.nextInt(random.nextBoolean() ? 3 : span));
  }
}
