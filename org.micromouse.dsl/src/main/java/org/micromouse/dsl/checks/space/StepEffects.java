package org.micromouse.dsl.checks.space;

import java.util.IdentityHashMap;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Input;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Ways;

/**
 * What each step makes of each set of ways, worked out when first asked for. A <i>spread</i> is an
 * array that has, for each set of ways, the formula under which that set may be what is left.
 */
public final class StepEffects {
  private final Plan plan;
  private final Logic logic;
  private final NumberTerms values;
  private final ConditionFormulas conditions;
  private final Budget budget;
  private final IdentityHashMap<Step, int[][]> spreads = new IdentityHashMap<>();
  private final IdentityHashMap<Step, FirstMatch> matches = new IdentityHashMap<>();
  private final IdentityHashMap<Step, Ranking> rankings = new IdentityHashMap<>();
  private final IdentityHashMap<Step, Integer> risks = new IdentityHashMap<>();

  StepEffects(
      Plan plan, Logic logic, NumberTerms values, ConditionFormulas conditions, Budget budget) {
    this.plan = plan;
    this.logic = logic;
    this.values = values;
    this.conditions = conditions;
    this.budget = budget;
  }

  /** For a {@code prefer} or a split. */
  public FirstMatch matches(Step step) {
    FirstMatch known = matches.get(step);
    if (known == null) {
      known = new FirstMatch(step, logic, conditions);
      matches.put(step, known);
    }
    return known;
  }

  /** The spread of what a step keeps of some ways. */
  public int[] keeps(Step step, int ways) {
    if (step instanceof Step.Call call) {
      return keeps(plan.rule(call.ruleId()).body(), ways);
    }
    int[][] table = spreads.get(step);
    if (table == null) {
      table = new int[SituationSpace.SETS][];
      spreads.put(step, table);
    }
    if (table[ways] == null) {
      table[ways] = work(step, ways);
    }
    return table[ways];
  }

  /** A step leaves none of some ways. Most steps are seen to be safe without their spread. */
  public int fails(Step step, int ways) {
    return (risks(step) & 1 << ways) == 0 ? Logic.FALSE : keeps(step, ways)[Ways.NONE];
  }

  /** The spread that a step makes of another. */
  int[] after(Step step, int[] before) {
    int[] after = new int[SituationSpace.SETS];
    after[Ways.NONE] = before[Ways.NONE];
    for (int ways = 1; ways < SituationSpace.SETS; ways++) {
      if (before[ways] != Logic.FALSE) {
        add(after, before[ways], keeps(step, ways));
      }
    }
    return after;
  }

  static int[] only(int ways) {
    int[] spread = new int[SituationSpace.SETS];
    spread[ways] = Logic.TRUE;
    return spread;
  }

  private int[] work(Step step, int ways) {
    budget.spend(SituationSpace.SETS);
    int[] spread = new int[SituationSpace.SETS];
    if (step instanceof Step.Chain chain) {
      spread = only(ways);
      for (Step link : chain.steps()) {
        spread = after(link, spread);
      }
    } else if (step instanceof Step.Prefer prefer) {
      FirstMatch options = matches(step);
      for (int i = 0; i < prefer.preferences().size(); i++) {
        Cond condition = prefer.preferences().get(i).condition();
        sift(spread, condition, ways, ways, Ways.NONE, options.noneBefore(i, ways));
      }
      spread[Ways.NONE] = options.none(ways);
    } else if (step instanceof Step.Split split) {
      FirstMatch options = matches(step);
      spread[Ways.NONE] = options.none(ways);
      for (int i = 0; i < split.branches().size(); i++) {
        int taken = options.isFirst(i, ways);
        if (taken != Logic.FALSE) {
          add(spread, taken, keeps(split.branches().get(i).body(), ways));
        }
      }
    } else {
      for (int kept = ways; kept != Ways.NONE; kept = (kept - 1) & ways) {
        spread[kept] =
            step instanceof Step.Extreme extreme
                ? ranking(extreme, ways).keeps(kept, ways)
                : Logic.of(Ways.count(kept) == 1);
      }
    }
    return spread;
  }

  /** Adds each set of ways that can be just those that meet a condition. */
  private void sift(int[] spread, Cond condition, int ways, int untried, int met, int guard) {
    if (guard == Logic.FALSE || (untried | met) == Ways.NONE) {
      return;
    }
    if (untried == Ways.NONE) {
      spread[met] = logic.or(spread[met], guard);
      return;
    }
    int way = Integer.lowestOneBit(untried);
    int meets = conditions.holds(condition, ways, Ways.side(way));
    sift(spread, condition, ways, untried - way, met | way, logic.and(guard, meets));
    sift(spread, condition, ways, untried - way, met, logic.andNot(guard, meets));
  }

  private void add(int[] spread, int guard, int[] added) {
    for (int ways = 0; ways < SituationSpace.SETS; ways++) {
      if (added[ways] != Logic.FALSE) {
        spread[ways] = logic.or(spread[ways], logic.and(guard, added[ways]));
      }
    }
  }

  private Ranking ranking(Step.Extreme step, int ways) {
    Ranking ranking = rankings.get(step);
    if (ranking == null || step.reads(Input.WAYS)) {
      ranking = new Ranking(step, ways, logic, values);
      rankings.put(step, ranking);
    }
    return ranking;
  }

  /** A bit for each set of ways of which the step might leave none. */
  private int risks(Step step) {
    Integer known = risks.get(step);
    if (known != null) {
      return known;
    }
    int risky = 0;
    if (step instanceof Step.Call call) {
      risky = risks(plan.rule(call.ruleId()).body());
    } else if (step instanceof Step.Chain chain) {
      for (Step link : chain.steps()) {
        risky |= withSupersets(risks(link));
      }
    } else if (step instanceof Step.Prefer || step instanceof Step.Split) {
      for (int ways = 1; ways < SituationSpace.SETS; ways++) {
        risky |= matches(step).none(ways) == Logic.FALSE ? 0 : 1 << ways;
      }
    }
    if (step instanceof Step.Split split) {
      for (Step.Branch branch : split.branches()) {
        risky |= risks(branch.body());
      }
    }
    risks.put(step, risky);
    return risky;
  }

  private static int withSupersets(int sets) {
    int all = sets | (sets & 0x5555) << 1;
    all |= (all & 0x3333) << 2;
    all |= (all & 0x0F0F) << 4;
    return all | (all & 0x00FF) << 8;
  }
}
