package org.micromouse.dsl.checks.logic;

import static org.micromouse.dsl.checks.logic.Variable.GOAL_GREATEST_X;
import static org.micromouse.dsl.checks.logic.Variable.GOAL_GREATEST_Y;
import static org.micromouse.dsl.checks.logic.Variable.GOAL_LEAST_X;
import static org.micromouse.dsl.checks.logic.Variable.GOAL_LEAST_Y;
import static org.micromouse.dsl.checks.logic.Variable.HEADING;
import static org.micromouse.dsl.checks.logic.Variable.HEIGHT;
import static org.micromouse.dsl.checks.logic.Variable.START_X;
import static org.micromouse.dsl.checks.logic.Variable.START_Y;
import static org.micromouse.dsl.checks.logic.Variable.WIDTH;
import static org.micromouse.dsl.checks.logic.Variable.X;
import static org.micromouse.dsl.checks.logic.Variable.Y;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;

/**
 * A range for each {@link Variable}, called a <i>box</i>. Giving every variable its least value
 * always makes a valid situation.
 */
public final class VariableRanges {
  private final Range[] ranges;

  private VariableRanges(Range[] ranges) {
    this.ranges = ranges;
  }

  /** Every situation in mazes of these sizes. */
  public static VariableRanges of(Range widths, Range heights) {
    Range[] ranges = new Range[Variable.ALL.length];
    Arrays.fill(ranges, new Range(0, Integer.MAX_VALUE));
    ranges[HEADING.index()] = new Range(0, 3);
    ranges[WIDTH.index()] = widths;
    ranges[HEIGHT.index()] = heights;
    return new VariableRanges(ranges).settled();
  }

  /** Every cell and heading of one maze. */
  public static VariableRanges of(Layout layout) {
    Range[] ranges = of(Range.of(layout.width()), Range.of(layout.height())).ranges;
    ranges[START_X.index()] = Range.of(layout.start().x());
    ranges[START_Y.index()] = Range.of(layout.start().y());
    Range columns = Range.of(layout.goal().get(0).x());
    Range rows = Range.of(layout.goal().get(0).y());
    for (Cell cell : layout.goal()) {
      columns = columns.hull(Range.of(cell.x()));
      rows = rows.hull(Range.of(cell.y()));
    }
    ranges[GOAL_LEAST_X.index()] = Range.of(columns.low());
    ranges[GOAL_LEAST_Y.index()] = Range.of(rows.low());
    ranges[GOAL_GREATEST_X.index()] = Range.of(columns.high());
    ranges[GOAL_GREATEST_Y.index()] = Range.of(rows.high());
    return new VariableRanges(ranges);
  }

  public Range range(Variable variable) {
    return ranges[variable.index()];
  }

  /** The part in which a variable keeps to a range, or null if there is none. */
  @Nullable VariableRanges narrowed(Variable variable, Range range) {
    Range left = range(variable).intersect(range);
    return left.isEmpty() ? null : with(variable, left);
  }

  /** The same for a range that lies within the variable's own. */
  VariableRanges with(Variable variable, Range range) {
    Range[] copy = ranges.clone();
    copy[variable.index()] = range;
    return new VariableRanges(copy).settled();
  }

  /**
   * One situation: the variables given as bits take their least values here, and the rest those of
   * the other box.
   */
  VariableRanges least(int variables, VariableRanges others) {
    Range[] point = others.ranges.clone();
    for (Variable variable : Variable.ALL) {
      if ((variables & variable.bit()) != 0) {
        point[variable.index()] = Range.of(range(variable).low());
      }
    }
    return new VariableRanges(point);
  }

  /** An upper bound on the combinations of values of the variables that are given as bits. */
  long size(int variables) {
    long size = 1;
    for (Variable variable : Variable.ALL) {
      if ((variables & variable.bit()) != 0) {
        size *= range(variable).high() - range(variable).low() + 1;
      }
    }
    return size;
  }

  /** Of some variables, given as bits, the one with the most values. */
  Variable widest(int variables) {
    Variable widest = HEADING;
    long most = -1;
    for (Variable variable : Variable.ALL) {
      long spread = range(variable).high() - range(variable).low();
      if ((variables & variable.bit()) != 0 && spread > most) {
        widest = variable;
        most = spread;
      }
    }
    return widest;
  }

  private VariableRanges settled() {
    settle(WIDTH, X, START_X, GOAL_LEAST_X, GOAL_GREATEST_X);
    settle(HEIGHT, Y, START_Y, GOAL_LEAST_Y, GOAL_GREATEST_Y);
    return this;
  }

  /** Keeps mouse, start and goal inside the maze along one axis. */
  private void settle(
      Variable size, Variable mouse, Variable start, Variable goalLeast, Variable goalGreatest) {
    order(goalLeast, goalGreatest, 0);
    order(goalGreatest, size, 1);
    order(goalLeast, goalGreatest, 0);
    order(mouse, size, 1);
    order(start, size, 1);
  }

  private void order(Variable lesser, Variable greater, int gap) {
    Range below = range(lesser);
    Range above = range(greater);
    if (below.high() + gap > above.high()) {
      ranges[lesser.index()] = new Range(below.low(), above.high() - gap);
    }
    if (below.low() + gap > above.low()) {
      ranges[greater.index()] = new Range(below.low() + gap, above.high());
    }
  }
}
