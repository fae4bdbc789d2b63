package org.micromouse.dsl.checks.space;

import java.util.IdentityHashMap;
import java.util.function.IntUnaryOperator;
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

  public FirstMatch matches(Step.Conditional step) {
    FirstMatch known = matches.get(step);
    if (known == null) {
      known = new FirstMatch(step, logic, conditions);
      matches.put(step, known);
    }
    return known;
  }

  /** The spread of what a step keeps of some ways. */
  public int[] keeps(Step step, int ways) {
    int[][] table = spreads.get(step);
    if (table == null) {
      table = new int[SituationSpace.SETS][];
      spreads.put(step, table);
    }
    if (table[ways] == null) {
      table[ways] = step.accept(new Keeps(ways));
    }
    return table[ways];
  }

  /**
   * The formula under which a step keeps none of these ways. A quick test shows most steps to be
   * safe, so that their spread is not needed.
   */
  public int fails(Step step, int ways) {
    return (risks(step) & 1 << ways) == 0 ? Logic.FALSE : keeps(step, ways)[Ways.NONE];
  }

  /** The spread after a step, given the spread before it. */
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

  /**
   * Adds to the spread, for each subset of the ways, the formula under which just that subset meets
   * a condition. It decides one untried way in each call.
   */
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
    int risky = step.accept(new Risks());
    risks.put(step, risky);
    return risky;
  }

  private static int withSupersets(int sets) {
    int all = sets | (sets & 0x5555) << 1;
    all |= (all & 0x3333) << 2;
    all |= (all & 0x0F0F) << 4;
    return all | (all & 0x00FF) << 8;
  }

  /** Works out the spread of what a step keeps of one set of ways. */
  private final class Keeps implements Step.Visitor<int[]> {
    private final int ways;

    Keeps(int ways) {
      this.ways = ways;
    }

    @Override
    public int[] visitPrefer(Step.Prefer prefer) {
      int[] spread = newSpread();
      FirstMatch options = matches(prefer);
      for (int i = 0; i < prefer.preferences().size(); i++) {
        Cond condition = prefer.preferences().get(i).condition();
        sift(spread, condition, ways, ways, Ways.NONE, options.noneBefore(i, ways));
      }
      spread[Ways.NONE] = options.none(ways);
      return spread;
    }

    @Override
    public int[] visitExtreme(Step.Extreme extreme) {
      return eachSubset(kept -> ranking(extreme, ways).keeps(kept, ways));
    }

    @Override
    public int[] visitRandom(Step.Random random) {
      return eachSubset(kept -> Logic.of(Ways.count(kept) == 1));
    }

    @Override
    public int[] visitChain(Step.Chain chain) {
      int[] spread = newSpread();
      spread[ways] = Logic.TRUE;
      for (Step link : chain.steps()) {
        spread = after(link, spread);
      }
      return spread;
    }

    @Override
    public int[] visitSplit(Step.Split split) {
      int[] spread = newSpread();
      FirstMatch options = matches(split);
      spread[Ways.NONE] = options.none(ways);
      for (int i = 0; i < split.branches().size(); i++) {
        int taken = options.isFirst(i, ways);
        if (taken != Logic.FALSE) {
          add(spread, taken, keeps(split.branches().get(i).body(), ways));
        }
      }
      return spread;
    }

    @Override
    public int[] visitCall(Step.Call call) {
      return keeps(plan.rule(call.ruleId()).body(), ways);
    }

    private int[] eachSubset(IntUnaryOperator formula) {
      int[] spread = newSpread();
      for (int kept = ways; kept != Ways.NONE; kept = (kept - 1) & ways) {
        spread[kept] = formula.applyAsInt(kept);
      }
      return spread;
    }

    private int[] newSpread() {
      budget.spend(SituationSpace.SETS);
      return new int[SituationSpace.SETS];
    }
  }

  /** Works out {@link #risks(Step)}. */
  private final class Risks implements Step.Visitor<Integer> {
    @Override
    public Integer visitPrefer(Step.Prefer prefer) {
      return unmatched(prefer);
    }

    @Override
    public Integer visitExtreme(Step.Extreme extreme) {
      return 0;
    }

    @Override
    public Integer visitRandom(Step.Random random) {
      return 0;
    }

    @Override
    public Integer visitChain(Step.Chain chain) {
      int risky = 0;
      for (Step link : chain.steps()) {
        risky |= withSupersets(risks(link));
      }
      return risky;
    }

    @Override
    public Integer visitSplit(Step.Split split) {
      int risky = unmatched(split);
      for (Step.Branch branch : split.branches()) {
        risky |= risks(branch.body());
      }
      return risky;
    }

    @Override
    public Integer visitCall(Step.Call call) {
      return risks(plan.rule(call.ruleId()).body());
    }

    private int unmatched(Step.Conditional step) {
      int risky = 0;
      for (int ways = 1; ways < SituationSpace.SETS; ways++) {
        risky |= matches(step).none(ways) == Logic.FALSE ? 0 : 1 << ways;
      }
      return risky;
    }
  }
}
