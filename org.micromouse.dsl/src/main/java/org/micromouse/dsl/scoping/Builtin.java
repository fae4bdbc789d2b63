package org.micromouse.dsl.scoping;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.model.BuiltinDeclaration;
import org.micromouse.dsl.model.NameExpression;

/** The words that the language itself gives a meaning. A file may declare the same names. */
public enum Builtin {
  FRONT("front", Kind.SIDE, Need.WAY, "The way straight ahead."),
  RIGHT("right", Kind.SIDE, Need.WAY, "The way on the mouse's right."),
  LEFT("left", Kind.SIDE, Need.WAY, "The way on the mouse's left."),
  BACK("back", Kind.SIDE, Need.WAY, "The way behind the mouse."),

  NORTH("north", Kind.COMPASS, Need.WAY, "The direction in which y grows."),
  EAST("east", Kind.COMPASS, Need.WAY, "The direction in which x grows."),
  SOUTH("south", Kind.COMPASS, Need.WAY, "The direction in which y falls."),
  WEST("west", Kind.COMPASS, Need.WAY, "The direction in which x falls."),

  SOUTHWEST("southwest", Kind.QUADRANT, Need.MOUSE, "The quadrant of low x and low y."),
  SOUTHEAST("southeast", Kind.QUADRANT, Need.MOUSE, "The quadrant of high x and low y."),
  NORTHWEST("northwest", Kind.QUADRANT, Need.MOUSE, "The quadrant of low x and high y."),
  NORTHEAST("northeast", Kind.QUADRANT, Need.MOUSE, "The quadrant of high x and high y."),

  HEADING("heading", Kind.AXIS, Need.MOUSE, "Where the mouse faces, as in `heading is north`."),
  QUADRANT(
      "quadrant",
      Kind.AXIS,
      Need.MOUSE,
      "The quarter of the maze that the mouse is in, as in `quadrant is southwest`. With `around goal` the quarters meet at the goal."),

  ANY("any", Kind.CONDITION, Need.NOTHING, "Always holds."),
  VISITED("visited", Kind.CONDITION, Need.MOUSE, "The same as `not unvisited`."),
  EXPLORED(
      "explored",
      Kind.CONDITION,
      Need.MOUSE,
      "No open way into an unvisited, unsealed cell is left."),
  PROVED(
      "proved",
      Kind.CONDITION,
      Need.MOUSE,
      "The best known route from start to goal is as good as the best with unknown walls open."),
  QUICKEST_PROVED(
      "quickestProved",
      Kind.CONDITION,
      Need.MOUSE,
      "The robot's quickest route from start to goal, with unknown walls open, is known to be open."),

  GOAL("goal", Kind.CELLS, Need.LAYOUT, "The goal's cells."),
  START("start", Kind.CELLS, Need.LAYOUT, "The start cell."),
  UNVISITED(
      "unvisited",
      Kind.CELLS,
      Need.MOUSE,
      "The cells that the mouse has not sensed in, less the sealed ones."),
  UNDECIDED(
      "undecided",
      Kind.CELLS,
      Need.MOUSE,
      "The cells beside an unknown wall on a shortest route from start to goal, with unknown walls open."),
  QUICKEST_UNDECIDED(
      "quickestUndecided",
      Kind.CELLS,
      Need.MOUSE,
      "The cells beside an unknown wall on the robot's quickest route from start to goal, with unknown walls open."),

  X("x", Kind.NUMBER, Need.MOUSE, "The mouse's column, from 0 in the west."),
  Y("y", Kind.NUMBER, Need.MOUSE, "The mouse's row, from 0 in the south."),
  NEXT_X("nextX", Kind.NUMBER, Need.WAY, "The x of the cell beyond the way."),
  NEXT_Y("nextY", Kind.NUMBER, Need.WAY, "The y of the cell beyond the way."),
  WIDTH("width", Kind.NUMBER, Need.LAYOUT, "The maze's cells from west to east."),
  HEIGHT("height", Kind.NUMBER, Need.LAYOUT, "The maze's cells from south to north."),
  GOAL_X("goalX", Kind.NUMBER, Need.LAYOUT, "The least x of the goal's cells."),
  GOAL_Y("goalY", Kind.NUMBER, Need.LAYOUT, "The least y of the goal's cells."),
  MOVES("moves", Kind.NUMBER, Need.MOUSE, "The cells driven in this run."),
  PHASE_MOVES("phaseMoves", Kind.NUMBER, Need.MOUSE, "The cells driven in this phase."),
  TURN_SUM(
      "turnSum",
      Kind.NUMBER,
      Need.MOUSE,
      "The quarter turns to the right less those to the left, since the mouse was put down. Turning round is two to the right."),
  SECONDS("seconds", Kind.NUMBER, Need.MOUSE, "The whole seconds since the contest session began."),
  SECONDS_LEFT(
      "secondsLeft", Kind.NUMBER, Need.MOUSE, "The contest's time limit less `seconds`, or 0."),
  RUNS_LEFT(
      "runsLeft",
      Kind.NUMBER,
      Need.MOUSE,
      "The contest's runs that are not yet begun. Each departure from the start begins one."),
  CRASHES(
      "crashes", Kind.NUMBER, Need.MOUSE, "The crashes and pick-ups in this session, up to 255."),
  WAYS("ways", Kind.NUMBER, Need.OFFER, "How many ways the step receives."),
  TURN("turn", Kind.NUMBER, Need.WAY, "The quarter turns into the way: 0, 1 or 2."),
  DRIVEN(
      "driven",
      Kind.NUMBER,
      Need.WAY,
      "How often the way's passage was driven, in either direction, up to 255."),
  VISITS("visits", Kind.NUMBER, Need.MOUSE, "How often the mouse has been in the cell, up to 255."),
  UNREACHABLE(
      "unreachable",
      Kind.NUMBER,
      Need.NOTHING,
      "A contour's value where its target cannot be reached: 1,000,000."),

  MANHATTAN(
      "manhattan",
      Kind.NUMBER,
      Need.MOUSE,
      "|dx| + |dy| to the nearest of some fixed cells.",
      "goal"),
  FORECAST(
      "forecast",
      Kind.NUMBER,
      Need.WAY,
      "How many hundredths of a move longer the search will be by this way than by the one that the strategy would take without forecasts, over up to so many imagined mazes. Java only.",
      "100"),
  MIN("min", Kind.NUMBER, Need.NOTHING, "The lesser of two numbers.", "x", "y"),
  MAX("max", Kind.NUMBER, Need.NOTHING, "The greater of two numbers.", "x", "y"),
  ABS("abs", Kind.NUMBER, Need.NOTHING, "A number without its sign.", "x - y"),
  OFFERS(
      "offers",
      Kind.CONDITION,
      Need.OFFER,
      "Some way that the step receives meets the condition.",
      "left"),
  SWITCH(
      "switch",
      Kind.CONDITION,
      Need.MOUSE,
      "The robot's switch with this number, from 1 to 8, is on.",
      "1"),
  HERE(
      "here",
      Kind.NUMBER,
      Need.MOUSE,
      "A number or condition for the mouse's own cell, not the cell beyond a way.",
      "visits");

  /** What sort of thing a word is; for a function, what it gives. */
  public enum Kind {
    SIDE,
    COMPASS,
    QUADRANT,
    /** What a table splits by. */
    AXIS,
    CONDITION,
    CELLS,
    NUMBER
  }

  /** What must be at hand for a word to mean something. Each includes those before it. */
  public enum Need {
    NOTHING,
    /** The maze's size, start and goal. */
    LAYOUT,
    /** A mouse in a run. */
    MOUSE,
    /** The ways that a step receives. */
    OFFER,
    /** One of those ways. */
    WAY
  }

  private static final Map<String, Builtin> BY_WORD = new HashMap<>();

  static {
    for (Builtin builtin : values()) {
      BY_WORD.put(builtin.word, builtin);
    }
  }

  private final String word;
  private final Kind kind;
  private final Need need;
  private final String doc;
  private final int arity;
  private final String example;

  Builtin(String word, Kind kind, Need need, String doc, String... sampleArguments) {
    this.word = word;
    this.kind = kind;
    this.need = need;
    this.doc = doc;
    this.arity = sampleArguments.length;
    this.example = arity == 0 ? word : word + "(" + String.join(", ", sampleArguments) + ")";
  }

  /** The word that a declaration stands for, or that an expression names, if it is built in. */
  public static Optional<Builtin> of(@Nullable EObject part) {
    EObject declaration = part instanceof NameExpression name ? name.getValue() : part;
    return declaration instanceof BuiltinDeclaration builtin
        ? Optional.ofNullable(BY_WORD.get(builtin.getName()))
        : Optional.empty();
  }

  /** The words of one kind. */
  public static List<String> words(Kind kind) {
    return Arrays.stream(values()).filter(each -> each.kind == kind).map(Builtin::word).toList();
  }

  public String word() {
    return word;
  }

  public Kind kind() {
    return kind;
  }

  public Need need() {
    return need;
  }

  public String doc() {
    return doc;
  }

  /** How many arguments a function takes; 0 for other words. */
  public int arity() {
    return arity;
  }

  /** The word in use, such as {@code manhattan(goal)}. */
  public String example() {
    return example;
  }
}
