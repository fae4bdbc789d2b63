package org.micromouse.dsl.generator.c;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Quadrant;

/**
 * Prints conditions. One that is the same for every way becomes a boolean. One that can differ from
 * way to way becomes the set of ways that meet it.
 */
final class CConditions implements Cond.Visitor<String> {
  private final CStrategy strategy;
  private final CFunction function;

  CConditions(CStrategy strategy, CFunction function) {
    this.strategy = strategy;
    this.function = function;
  }

  /** A condition that is the same for every way. */
  String test(Cond condition) {
    return condition.accept(this);
  }

  /** Those of {@code ways} that meet any condition. */
  String meeting(Cond condition) {
    return condition instanceof Cond.Always ? ways() : ways() + " & " + asWays(condition);
  }

  /** The engine's function that tells whether a fact holds. */
  String functionOf(Cond.Fact fact) {
    return switch (fact) {
      case EXPLORED -> "is_explored";
      case PROVED -> strategy.needing(Feature.PROVED, "is_proved");
      case QUICKEST_PROVED -> strategy.needing(Feature.QUICKEST_PROOF, "is_quickest_proved");
    };
  }

  /** Defines a function that gives a value for one way, and gives its name. */
  String measure(String suffix, Function<CNumbers, String> value) {
    String name = strategy.newName(function.name() + suffix);
    CFunction measure = new CFunction(CFunction.Kind.MEASURE, name, function.position(), "");
    measure.add("return " + value.apply(new CNumbers(strategy, measure)) + ";");
    return strategy.define(measure);
  }

  @Override
  public String visitAlways(Cond.Always always) {
    return "true";
  }

  @Override
  public String visitSide(Cond.Side side) {
    return "MOUSE_" + side.direction().name();
  }

  @Override
  public String visitToward(Cond.Toward toward) {
    return "way_toward(MOUSE_" + toward.heading().name() + ")";
  }

  @Override
  public String visitHeadingIs(Cond.HeadingIs headingIs) {
    return "facing == MOUSE_" + headingIs.heading().name();
  }

  /** The quadrants around no cells at all are those of the whole maze. */
  @Override
  public String visitQuadrantIs(Cond.QuadrantIs quadrantIs) {
    if (strategy.hasRuntimeMaze()) {
      return quadrantIs
              .around()
              .map(around -> "quadrant_around(" + function.use(strategy.cells(around)) + ")")
              .orElse("quadrant_from(MAZE_WIDTH / 2, MAZE_HEIGHT / 2)")
          + (" == " + quadrantIs.quadrant().name());
    }
    List<Cell> cells = quadrantIs.around().map(strategy.evaluator()::cells).orElse(List.of());
    String middle =
        cells.isEmpty()
            ? "WIDTH / 2, HEIGHT / 2"
            : middle(cells, Cell::x) + ", " + middle(cells, Cell::y);
    return "quadrant_from(" + middle + ") == " + quadrantIs.quadrant().name();
  }

  @Override
  public String visitIn(Cond.In in) {
    String cells = function.use(strategy.cells(in.cells()));
    return switch (in.place()) {
      case HERE -> "is_at(" + cells + ")";
      case BEYOND -> "ways_into(" + cells + ", " + ways() + ")";
    };
  }

  @Override
  public String visitCompare(Cond.Compare compare) {
    Function<CNumbers, String> holds =
        numbers ->
            numbers.print(compare.left())
                + (" " + compare.relation().symbol() + " ")
                + numbers.print(compare.right());
    return compare.isPerWay()
        ? "ways_meeting(" + measure("_test", holds) + ", " + ways() + ")"
        : holds.apply(new CNumbers(strategy, function));
  }

  @Override
  public String visitAnd(Cond.And and) {
    return joined(and, and.operands(), "&");
  }

  @Override
  public String visitOr(Cond.Or or) {
    return joined(or, or.operands(), "|");
  }

  @Override
  public String visitNot(Cond.Not not) {
    Cond operand = not.operand();
    if (operand.isPerWay()) {
      return "(ANY_WAY ^ " + asWays(operand) + ")";
    }
    boolean isCall =
        operand instanceof Cond.In
            || operand instanceof Cond.Fact
            || operand instanceof Cond.Switch;
    return isCall ? "!" + test(operand) : "!(" + test(operand) + ")";
  }

  @Override
  public String visitOffers(Cond.Offers offers) {
    return "(" + meeting(offers.operand()) + ") != NO_WAYS";
  }

  @Override
  public String visitSwitch(Cond.Switch on) {
    return strategy.needing(Feature.SWITCHES, "is_switch_on(" + on.number() + ")");
  }

  @Override
  public String visitFact(Cond.Fact fact) {
    return functionOf(fact) + "()";
  }

  private String joined(Cond whole, List<Cond> operands, String operator) {
    boolean isPerWay = whole.isPerWay();
    return operands.stream()
        .map(part -> isPerWay ? asWays(part) : grouped(part))
        .collect(Collectors.joining(" " + operator.repeat(isPerWay ? 1 : 2) + " "));
  }

  private String asWays(Cond condition) {
    return condition.isPerWay()
        ? grouped(condition)
        : "(" + grouped(condition) + " ? " + ways() + " : 0)";
  }

  private String grouped(Cond condition) {
    String text = condition.accept(this);
    return condition instanceof Cond.And || condition instanceof Cond.Or ? "(" + text + ")" : text;
  }

  private String ways() {
    return function.use("ways");
  }

  private static int middle(List<Cell> cells, ToIntFunction<Cell> coordinate) {
    IntSummaryStatistics range = cells.stream().mapToInt(coordinate).summaryStatistics();
    return Quadrant.middle(range.getMin(), range.getMax());
  }
}
