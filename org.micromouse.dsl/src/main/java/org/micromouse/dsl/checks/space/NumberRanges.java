package org.micromouse.dsl.checks.space;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.plan.Input;
import org.micromouse.dsl.plan.Num;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Ways;

/** Bounds on what arithmetic gives before it wraps. */
public final class NumberRanges {
  /** Every reading takes its least value in one of these views, and its greatest in one. */
  private static final List<WayView> EXTREMES =
      List.of(
          new WayView(Ways.FRONT, Direction.FRONT, Heading.NORTH),
          new WayView(Ways.FRONT, Direction.FRONT, Heading.EAST),
          new WayView(Ways.ANY, Direction.BACK, Heading.NORTH),
          new WayView(Ways.ANY, Direction.BACK, Heading.EAST));

  private final Logic logic;
  private final NumberTerms values;
  private final IdentityHashMap<Num, Range> anywhere = new IdentityHashMap<>();

  NumberRanges(Logic logic, NumberTerms values) {
    this.logic = logic;
    this.values = values;
  }

  /** Wide bounds that are quick to find, and enough to show that most numbers cannot overflow. */
  public Range anywhere(Num num) {
    Range range = anywhere.get(num);
    if (range == null) {
      range = combine(num, this::anywhere).orElseGet(() -> leafAnywhere(num));
      anywhere.put(num, range);
    }
    return range;
  }

  /** The bounds of a number for one way, if they pass 32 bits in some of these situations. */
  public Optional<Range> overflow(Num num, int ways, Direction side, int situations) {
    for (Heading heading : Heading.ALL) {
      int these = logic.and(situations, values.positions().headingIs(heading));
      if (logic.isPossible(these)) {
        Range range = within(num, new WayView(ways, side, heading), these);
        if (!Range.INT.contains(range)) {
          return Optional.of(range);
        }
      }
    }
    return Optional.empty();
  }

  private Range within(Num num, WayView view, int situations) {
    return combine(num, operand -> operandWithin(operand, view, situations))
        .orElse(values.of(num, view).range());
  }

  /** A condition may bound the operand as a whole, or the parts that it is made of. */
  private Range operandWithin(Num operand, WayView view, int situations) {
    Term term = values.of(operand, view);
    Range whole = new Range(logic.least(term, situations), logic.greatest(term, situations));
    return within(operand, view, situations).wrapped().intersect(whole);
  }

  private Range leafAnywhere(Num leaf) {
    Range range = values.of(leaf, WayView.PLAIN).range();
    for (WayView view : leaf.isPerWay() || leaf.reads(Input.WAYS) ? EXTREMES : List.<WayView>of()) {
      range = range.hull(values.of(leaf, view).range());
    }
    return range;
  }

  /** Empty for a number that has no operands. */
  private static Optional<Range> combine(Num num, Function<Num, Range> operands) {
    if (!(num instanceof Num.Arithmetic arithmetic)) {
      return Optional.empty();
    }
    Function<Num, Range> wrapped = operand -> operands.apply(operand).wrapped();
    return Optional.of(
        arithmetic.match(
            binary ->
                wrapped
                    .apply(binary.left())
                    .apply(binary.operator(), wrapped.apply(binary.right())),
            unary -> apply(unary.function(), wrapped.apply(unary.operand()))));
  }

  private static Range apply(Num.Function function, Range operand) {
    return switch (function) {
      case NEGATE -> Range.of(0).apply(Num.Operator.SUBTRACT, operand);
      case ABS -> operand.abs();
    };
  }
}
