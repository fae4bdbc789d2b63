package org.micromouse.dsl.checks.space;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.checks.logic.VariableRanges;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;

/** Every situation that a plan's {@code maze} block allows, and what its rules do there. */
public record SituationSpace(
    Plan plan,
    Logic logic,
    PositionFormulas positions,
    NumberTerms values,
    NumberRanges numberRanges,
    ConditionFormulas conditions,
    StepEffects effects,
    Budget budget) {

  /** How many sets of ways there are, the empty one included. */
  public static final int SETS = Ways.ANY + 1;

  private static final List<List<Direction>> SIDES = new ArrayList<>();

  static {
    for (int ways = 0; ways < SETS; ways++) {
      SIDES.add(Ways.sides(ways));
    }
  }

  public static SituationSpace of(Plan plan, Arena arena, Budget budget) {
    Logic logic = new Logic(everything(arena), VariableRanges.of(arena.typical()), budget);
    return of(plan, logic, new NumberTerms(plan, arena, logic, budget), budget);
  }

  /** The same situations, where more is known of the run. The two spaces share their formulas. */
  public SituationSpace with(RunTimeValues runTime) {
    return of(plan, logic, new NumberTerms(values, runTime), budget);
  }

  /** The situation of a possible formula that is easiest to picture, with these ways offered. */
  public Witness witness(int formula, int ways) {
    WitnessPicker picker = new WitnessPicker(this);
    int among =
        picker.wishes().stream()
            .mapToInt(wish -> wish.applyAsInt(formula))
            .filter(kept -> kept != Logic.FALSE)
            .findFirst()
            .orElseThrow();
    return picker.pick(among, Logic.TRUE, ways, ways);
  }

  private static SituationSpace of(Plan plan, Logic logic, NumberTerms values, Budget budget) {
    ConditionFormulas conditions = new ConditionFormulas(logic, values);
    StepEffects effects = new StepEffects(plan, logic, values, conditions, budget);
    return new SituationSpace(
        plan,
        logic,
        values.positions(),
        values,
        new NumberRanges(logic, values),
        conditions,
        effects,
        budget);
  }

  /** As {@link Ways#sides}, without building a list each time. */
  public static List<Direction> sides(int ways) {
    return SIDES.get(ways);
  }

  /** The declared size, or else every size that has room for the declared start and goal. */
  private static VariableRanges everything(Arena arena) {
    Layout least = arena.layout(1, 1);
    Layout greatest = arena.layout(Layout.MAX_SIDE, Layout.MAX_SIDE);
    return VariableRanges.of(
        new Range(least.width(), greatest.width()), new Range(least.height(), greatest.height()));
  }
}
