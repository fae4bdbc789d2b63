package org.micromouse.dsl.checks.space;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.checks.logic.Box;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;

/** Every situation that a plan's {@code maze} block allows, and what its rules do there. */
public record Space(
    Plan plan,
    Logic logic,
    Geometry geometry,
    Values values,
    Spans spans,
    Conditions conditions,
    Transfers transfers) {

  /** How many sets of ways there are, the empty one included. */
  public static final int SETS = Ways.ANY + 1;

  private static final List<List<Direction>> SIDES = new ArrayList<>();

  static {
    for (int ways = 0; ways < SETS; ways++) {
      SIDES.add(Ways.sides(ways));
    }
  }

  public static Space of(Plan plan, Arena arena, Budget budget) {
    Logic logic = new Logic(everything(arena), Box.of(arena.typical()), budget);
    Values values = new Values(plan, arena, logic, budget);
    Conditions conditions = new Conditions(logic, values);
    Transfers transfers = new Transfers(plan, logic, values, conditions, budget);
    return new Space(
        plan, logic, values.geometry(), values, new Spans(logic, values), conditions, transfers);
  }

  /** As {@link Ways#sides}, without building a list each time. */
  public static List<Direction> sides(int ways) {
    return SIDES.get(ways);
  }

  /** The declared size, or else every size that has room for the declared start and goal. */
  private static Box everything(Arena arena) {
    Layout least = arena.layout(1, 1);
    Layout greatest = arena.layout(Layout.MAX_SIDE, Layout.MAX_SIDE);
    return Box.of(
        new Range(least.width(), greatest.width()), new Range(least.height(), greatest.height()));
  }
}
