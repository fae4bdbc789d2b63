package org.micromouse.dsl.checks.space;

import java.util.List;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Ways;

/** Which preference of a {@code prefer}, or which branch of a split, is the first to match. */
public final class FirstMatch {
  private final Logic logic;
  private final ConditionFormulas conditions;
  private final List<Cond> options;
  private final boolean readsWays;
  private final int[][] unmatched = new int[SituationSpace.SETS][];

  FirstMatch(Step.Conditional step, Logic logic, ConditionFormulas conditions) {
    this.logic = logic;
    this.conditions = conditions;
    this.options = step.conditions();
    boolean reads = false;
    for (Cond option : options) {
      reads |= conditions.readsWays(option);
    }
    this.readsWays = reads;
  }

  /** An option matches, whatever stands before it. */
  public int matches(int index, int ways) {
    return conditions.someWayMeets(options.get(index), ways);
  }

  public int isFirst(int index, int ways) {
    return logic.and(noneBefore(index, ways), matches(index, ways));
  }

  /** No option matches. */
  public int none(int ways) {
    boolean endsInAny =
        !options.isEmpty() && options.get(options.size() - 1) instanceof Cond.Always;
    return endsInAny ? Logic.FALSE : noneBefore(options.size(), ways);
  }

  public int noneBefore(int index, int ways) {
    int row = readsWays ? ways : Ways.ANY;
    if (unmatched[row] == null) {
      int[] none = new int[options.size() + 1];
      none[0] = Logic.TRUE;
      for (int i = 0; i < options.size() && none[i] != Logic.FALSE; i++) {
        none[i + 1] = logic.andNot(none[i], matches(i, row));
      }
      unmatched[row] = none;
    }
    return unmatched[row][index];
  }
}
