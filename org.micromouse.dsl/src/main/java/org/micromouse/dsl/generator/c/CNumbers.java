package org.micromouse.dsl.generator.c;

import java.util.Locale;
import java.util.stream.Stream;
import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;

/**
 * Prints numbers. The language's arithmetic wraps round in 32 bits, where C's is undefined and may
 * have only 16, so C's own operators are used only where the result is sure to fit.
 */
final class CNumbers implements Num.Visitor<CNumbers.Term> {
  private static final long ANY_NUMBER = 1L << 31;

  /** Above every count of visits or drives, and every coordinate. */
  private static final long SMALL = 256;

  /** Above every distance, {@code unreachable} included, and every count of seconds or runs. */
  private static final long DISTANCE = 1L << 21;

  private final CStrategy strategy;
  private final CFunction function;

  /** How tightly an expression binds. */
  enum Binding {
    SUM,
    PRODUCT,
    SIGN,
    WHOLE
  }

  /**
   * An expression of C.
   *
   * @param bound no value of it is further from 0
   * @param isWide whether it has the engine's type of numbers, which is wide enough for every term
   */
  record Term(String text, Binding binding, long bound, boolean isWide) {
    String bracketedIf(boolean needed) {
      return needed ? "(" + text + ")" : text;
    }
  }

  CNumbers(CStrategy strategy, CFunction function) {
    this.strategy = strategy;
    this.function = function;
  }

  String print(Num number) {
    return term(number).text();
  }

  private Term term(Num number) {
    Term term = number.accept(this);
    if (term.bound() > Short.MAX_VALUE) {
      strategy.needing(Feature.WIDE_NUMBERS, "");
    }
    return term;
  }

  @Override
  public Term visitLiteral(Num.Literal literal) {
    return known(CText.literal(literal.value()), literal);
  }

  @Override
  public Term visitNamed(Num.Named named) {
    String name = strategy.constant(named.constantId());
    return strategy.hasRuntimeMaze() ? call(ANY_NUMBER, name) : known(name, named);
  }

  @Override
  public Term visitReading(Num.Reading reading) {
    return switch (reading) {
      case WIDTH, HEIGHT -> ofMaze(reading.name(), reading);
      case GOAL_X, GOAL_Y -> ofMaze(CText.literal(strategy.evaluator().value(reading)), reading);
      case X -> call(SMALL, "read_x", at(Place.HERE));
      case Y -> call(SMALL, "read_y", at(Place.HERE));
      case NEXT_X -> call(SMALL, "read_x", at(Place.BEYOND));
      case NEXT_Y -> call(SMALL, "read_y", at(Place.BEYOND));
      case WAYS -> call(SMALL, "read_ways", function.use("ways"));
      case TURN -> call(SMALL, "read_turn", at(Place.BEYOND));
      case DRIVEN -> call(SMALL, strategy.needing(Feature.DRIVEN, "read_driven"), at(Place.BEYOND));
      case TURN_SUM -> call(ANY_NUMBER, strategy.needing(Feature.TURN_SUM, "read_turn_sum"));
      case SECONDS -> call(DISTANCE, strategy.needing(Feature.CLOCK, "read_seconds"));
      case SECONDS_LEFT -> call(DISTANCE, strategy.needing(Feature.CLOCK, "read_seconds_left"));
      case RUNS_LEFT -> call(DISTANCE, strategy.needing(Feature.RUNS, "read_runs_left"));
      case CRASHES -> call(SMALL, strategy.needing(Feature.CRASHES, "read_crashes"));
      case MOVES -> call(ANY_NUMBER, strategy.needing(Feature.MOVES, "read_moves"));
      case PHASE_MOVES ->
          call(ANY_NUMBER, strategy.needing(Feature.PHASE_MOVES, "read_phase_moves"));
    };
  }

  @Override
  public Term visitVisits(Num.Visits visits) {
    return call(SMALL, strategy.needing(Feature.VISITS, "read_visits"), at(visits.place()));
  }

  @Override
  public Term visitHeight(Num.Height height) {
    return call(DISTANCE, function.use(strategy.contour(height.contourId())), at(height.place()));
  }

  @Override
  public Term visitHeightAt(Num.HeightAt height) {
    Flood contour = strategy.plan().contour(height.contourId());
    if (contour.turnWeight() > 0) {
      strategy.needing(Feature.TURN_WEIGHTS, "");
    }
    return call(
        DISTANCE,
        strategy.needing(Feature.VALUES_AT_CELLS, "value_at_cells"),
        Integer.toString(strategy.valuesAtCells().indexOf(height)),
        function.use(strategy.cells(contour.target())),
        contour.through().name(),
        Integer.toString(contour.turnWeight()),
        function.use(strategy.cells(height.cells())));
  }

  @Override
  public Term visitManhattan(Num.Manhattan manhattan) {
    String target = function.use(strategy.cells(manhattan.target()));
    return call(DISTANCE, "read_manhattan", target, at(manhattan.place()));
  }

  @Override
  public Term visitForecast(Num.Forecast forecast) {
    throw new GeneratorException(
        forecast.origin(),
        "`forecast` needs the Java target, as it searches thousands of imagined mazes;"
            + " for C leave it out, as the example `prover` does");
  }

  @Override
  public Term visitBinary(Num.Binary binary) {
    Term left = term(binary.left());
    Term right = term(binary.right());
    long sum = left.bound() + right.bound();
    long greater = Math.max(left.bound(), right.bound());
    boolean isSafeDivisor = binary.right() instanceof Num.Literal literal && literal.value() > 0;
    return switch (binary.operator()) {
      case ADD -> fitting(infix(left, "+", right, Binding.SUM, sum), "wrapping_add", left, right);
      case SUBTRACT ->
          fitting(infix(left, "-", right, Binding.SUM, sum), "wrapping_subtract", left, right);
      case MULTIPLY ->
          fitting(
              infix(left, "*", right, Binding.PRODUCT, left.bound() * right.bound()),
              "wrapping_multiply",
              left,
              right);
      case DIVIDE ->
          isSafeDivisor
              ? infix(left, "/", right, Binding.PRODUCT, left.bound())
              : call(left.bound(), "safe_divide", left.text(), right.text());
      case REMAINDER ->
          isSafeDivisor
              ? infix(left, "%", right, Binding.PRODUCT, Math.min(left.bound(), right.bound()))
              : call(right.bound(), "safe_remainder", left.text(), right.text());
      case MIN -> call(greater, "min_of", left.text(), right.text());
      case MAX -> call(greater, "max_of", left.text(), right.text());
    };
  }

  @Override
  public Term visitUnary(Num.Unary unary) {
    Term operand = term(unary.operand());
    return switch (unary.function()) {
      case NEGATE -> {
        String text = "-" + operand.bracketedIf(operand.binding() != Binding.WHOLE);
        Term negated = new Term(text, Binding.SIGN, operand.bound(), operand.isWide());
        yield fitting(negated, "wrapping_negate", operand);
      }
      case ABS -> call(operand.bound(), "abs_of", operand.text());
    };
  }

  private String at(Place place) {
    return switch (place) {
      case HERE -> "HERE";
      case BEYOND -> function.use("way");
    };
  }

  private Term ofMaze(String asBuilt, Num.Reading reading) {
    return strategy.hasRuntimeMaze()
        ? call(SMALL, "read_" + reading.name().toLowerCase(Locale.ROOT))
        : known(asBuilt, reading);
  }

  /** A number whose value is known now. C gives it as many bits as it needs. */
  private Term known(String text, Num number) {
    long value = strategy.evaluator().value(number);
    long size = Math.abs(value);
    return new Term(text, value < 0 ? Binding.SIGN : Binding.WHOLE, size, size > Short.MAX_VALUE);
  }

  private static Term call(long bound, String name, String... arguments) {
    return new Term(name + "(" + String.join(", ", arguments) + ")", Binding.WHOLE, bound, true);
  }

  private static Term infix(Term left, String operator, Term right, Binding binding, long bound) {
    return new Term(
        left.bracketedIf(left.binding().compareTo(binding) < 0)
            + (" " + operator + " ")
            + right.bracketedIf(right.binding().compareTo(binding) <= 0),
        binding,
        bound,
        left.isWide() || right.isWide());
  }

  /** The plain term if it cannot overflow, else a call of the engine's function. */
  private static Term fitting(Term plain, String otherwise, Term... operands) {
    if (plain.bound() <= (plain.isWide() ? Integer.MAX_VALUE : Short.MAX_VALUE)) {
      return plain;
    }
    String[] arguments = Stream.of(operands).map(Term::text).toArray(String[]::new);
    return call(Math.min(plain.bound(), ANY_NUMBER), otherwise, arguments);
  }
}
