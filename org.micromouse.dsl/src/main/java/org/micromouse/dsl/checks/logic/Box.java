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

/** A range for each {@link Variable}, such that the least values of all are a real situation. */
public final class Box {
  private final Range[] ranges;

  private Box(Range[] ranges) {
    this.ranges = ranges;
  }

  /** Every situation in mazes of these sizes. */
  public static Box of(Range widths, Range heights) {
    Range[] ranges = new Range[Variable.ALL.length];
    Arrays.fill(ranges, new Range(0, Integer.MAX_VALUE));
    ranges[HEADING.index()] = new Range(0, 3);
    ranges[WIDTH.index()] = widths;
    ranges[HEIGHT.index()] = heights;
    return new Box(ranges).settled();
  }

  public Range range(Variable variable) {
    return ranges[variable.index()];
  }

  /** The part in which a variable keeps to a range, or null if there is none. */
  @Nullable Box narrowed(Variable variable, Range range) {
    Range left = range(variable).intersect(range);
    if (left.isEmpty()) {
      return null;
    }
    Range[] copy = ranges.clone();
    copy[variable.index()] = left;
    return new Box(copy).settled();
  }

  /**
   * One situation: the least values for some variables, given as bits, and the other box's else.
   */
  Box least(int variables, Box others) {
    Range[] point = others.ranges.clone();
    for (Variable variable : Variable.ALL) {
      if ((variables & variable.bit()) != 0) {
        point[variable.index()] = Range.of(range(variable).low());
      }
    }
    return new Box(point);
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

  private Box settled() {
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
