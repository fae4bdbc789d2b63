package org.micromouse.dsl.plan;

import java.util.List;
import java.util.Set;

/** An integer expression; {@link org.micromouse.runtime.grid.Numbers} defines the arithmetic. */
public sealed interface Num extends Node {
  <R> R accept(Visitor<R> visitor);

  /** A number as written. */
  record Literal(int value) implements Num {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitLiteral(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** A {@link Constant}. */
  record Named(String constantId) implements Num, Reference {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitNamed(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }

    @Override
    public Definition definition(Plan plan) {
      return plan.constant(constantId);
    }
  }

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
    TURN_SUM,
    SECONDS,
    SECONDS_LEFT,
    RUNS_LEFT,
    CRASHES,
    /** How many ways the step receives. */
    WAYS,
    /** The way's quarter turns: 0, 1 or 2. */
    TURN,
    /** How often the way's passage was driven, in either direction. */
    DRIVEN,
    NEXT_X,
    NEXT_Y;

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitReading(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return switch (this) {
        case WIDTH, HEIGHT, GOAL_X, GOAL_Y, X, Y, CRASHES -> Set.of();
        case TURN_SUM -> Set.of(Input.TURNS);
        case SECONDS, SECONDS_LEFT -> Set.of(Input.CLOCK);
        case RUNS_LEFT -> Set.of(Input.RUNS);
        case MOVES, PHASE_MOVES -> Set.of(Input.MOVES);
        case WAYS -> Set.of(Input.WAYS);
        case TURN -> Set.of(Input.SIDE);
        case DRIVEN -> Set.of(Input.SIDE, Input.DRIVEN);
        case NEXT_X, NEXT_Y -> Place.BEYOND.coordinateInputs();
      };
    }
  }

  /** How often the mouse has been in a cell. */
  record Visits(Place place) implements Num {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitVisits(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return switch (place) {
        case HERE -> Set.of(Input.VISITS);
        case BEYOND -> Set.of(Input.VISITS, Input.SIDE);
      };
    }
  }

  /** A {@link Flood}'s value; beyond a way it includes the weight of turning into that way. */
  record Height(String contourId, Place place) implements Num, Reference {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitHeight(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return switch (place) {
        case HERE -> Set.of();
        case BEYOND -> Set.of(Input.SIDE);
      };
    }

    @Override
    public Definition definition(Plan plan) {
      return plan.contour(contourId);
    }
  }

  /** A {@link Flood}'s least value in some fixed cells, with the best heading. */
  record HeightAt(String contourId, Cells cells) implements Num, Reference {
    @Override
    public Definition definition(Plan plan) {
      return plan.contour(contourId);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitHeightAt(this);
    }

    @Override
    public List<Node> children() {
      return List.of(cells);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** |dx| + |dy| to the nearest cell of a fixed set; unreachable if the set is empty. */
  record Manhattan(Cells target, Place place) implements Num {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitManhattan(this);
    }

    @Override
    public List<Node> children() {
      return List.of(target);
    }

    @Override
    public Set<Input> inputs() {
      return place.coordinateInputs();
    }
  }

  /** The hundredths of a move that a way adds to the search, over so many imagined mazes. */
  record Forecast(int samples, Origin origin) implements Num {
    public static final int MAX_SAMPLES = 10_000;

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitForecast(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of(Input.SIDE, Input.WAYS);
    }
  }

  /** A number that is computed from others, and so may overflow. */
  sealed interface Arithmetic extends Num {
    Origin origin();

    /** Applies the function for this kind of arithmetic. */
    <R> R match(
        java.util.function.Function<Binary, R> binary, java.util.function.Function<Unary, R> unary);
  }

  /** Two numbers combined. */
  record Binary(Operator operator, Num left, Num right, Origin origin) implements Arithmetic {
    @Override
    public <R> R match(
        java.util.function.Function<Binary, R> binary,
        java.util.function.Function<Unary, R> unary) {
      return binary.apply(this);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitBinary(this);
    }

    @Override
    public List<Node> children() {
      return List.of(left, right);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** One number changed. */
  record Unary(Function function, Num operand, Origin origin) implements Arithmetic {
    @Override
    public <R> R match(
        java.util.function.Function<Binary, R> binary,
        java.util.function.Function<Unary, R> unary) {
      return unary.apply(this);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitUnary(this);
    }

    @Override
    public List<Node> children() {
      return List.of(operand);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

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

  /** A walk that must say what it makes of every kind of number. */
  interface Visitor<R> {
    R visitLiteral(Literal literal);

    R visitNamed(Named named);

    R visitReading(Reading reading);

    R visitVisits(Visits visits);

    R visitHeight(Height height);

    R visitHeightAt(HeightAt height);

    R visitManhattan(Manhattan manhattan);

    R visitForecast(Forecast forecast);

    R visitBinary(Binary binary);

    R visitUnary(Unary unary);
  }
}
