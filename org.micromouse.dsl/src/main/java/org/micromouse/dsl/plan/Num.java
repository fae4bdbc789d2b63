package org.micromouse.dsl.plan;

/** An integer expression; {@link org.micromouse.runtime.grid.Numbers} defines the arithmetic. */
public sealed interface Num {
  /** A number as written. */
  record Literal(int value) implements Num {}

  /** A {@link Constant}. */
  record Named(String constantId) implements Num {}

  /** The numbers that take no argument. */
  enum Reading implements Num {
    WIDTH,
    HEIGHT,
    /** The least x of any goal cell. */
    GOAL_X,
    /** The least y of any goal cell. */
    GOAL_Y,
    X,
    Y,
    MOVES,
    PHASE_MOVES,
    /** How many ways the step receives. */
    WAYS,
    /** The way's quarter turns: 0, 1 or 2. */
    TURN,
    /** How often the way's passage was driven, in either direction. */
    DRIVEN,
    NEXT_X,
    NEXT_Y;

    /** Whether each way has its own value. */
    public boolean isPerWay() {
      return this == TURN || this == DRIVEN || this == NEXT_X || this == NEXT_Y;
    }
  }

  /** How often the mouse has been in a cell. */
  record Visits(Place place) implements Num {}

  /** A {@link Flood}'s value; beyond a way it includes the weight of turning into that way. */
  record Height(String contourId, Place place) implements Num {}

  /** |dx| + |dy| to the nearest cell of a fixed set; unreachable if the set is empty. */
  record Manhattan(Cells target, Place place) implements Num {}

  /** The hundredths of a move that a way adds to the search, over so many imagined mazes. */
  record Forecast(int samples, Origin origin) implements Num {
    public static final int MAX_SAMPLES = 10_000;
  }

  /** Two numbers combined. */
  record Binary(Operator operator, Num left, Num right, Origin origin) implements Num {}

  /** One number changed. */
  record Unary(Function function, Num operand, Origin origin) implements Num {}

  /** What a {@link Binary} does. */
  enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    MIN,
    MAX
  }

  /** What a {@link Unary} does. */
  enum Function {
    NEGATE,
    ABS
  }
}
