package org.micromouse.dsl.checks.proofs;

import java.util.List;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Instruction;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.motion.ContestRule;
import org.micromouse.runtime.motion.Setting;

/** What the argument does not cover, whatever the mouse knows. */
final class ProofLimits {
  /** So many phases, each along a route through the largest maze, could pass the limit of steps. */
  private static final int MOST_PHASES = 24;

  private ProofLimits() {}

  /**
   * A quickest route may loop through a dead end to spare a slow turn, and sealing takes it away.
   */
  static void requireNoQuickestProof(Plan plan, StrategyPlan strategy) throws Obstacle {
    for (Line line : Line.of(strategy.actions())) {
      Usage usage = new Usage(plan, List.of(line.action()));
      if (usage.has(Cond.Fact.QUICKEST_PROVED) || usage.has(Cells.Kept.QUICKEST_UNDECIDED)) {
        throw new Obstacle(
            line.action().origin(), "sealing dead ends leaves the quickest route as it is");
      }
    }
  }

  static void requireFewPhases(List<Action> actions, long rounds) throws Obstacle {
    for (Action action : actions) {
      long inner = action instanceof Action.Repeat repeat ? rounds * repeat.times() : rounds;
      if (inner > MOST_PHASES) {
        throw new Obstacle(action.origin(), "so many rounds stay within the limit of steps");
      }
      requireFewPhases(action.children(Action.class), inner);
    }
  }

  /** A sprint without a robot of its own is tried again after each crash, but not for ever. */
  static void requireNoRetries(StrategyPlan strategy) throws Obstacle {
    for (Line line : Line.of(strategy.actions())) {
      if (line.action() instanceof Action.Sprint sprint
          && sprint.robot().isEmpty()
          && canSkid(strategy, sprint)) {
        String robot = strategy.robot().name();
        throw new Obstacle(
            sprint.origin(),
            "the sprint ever gets through, since `"
                + robot
                + "` can skid; with `for "
                + robot
                + "` a crash would end it");
      }
    }
  }

  static boolean canSkid(StrategyPlan strategy, Action.Sprint sprint) {
    return strategy.robotOf(sprint).robot().get(Setting.SKIDS) > 0;
  }

  /** Whether such rounds use up the contest's runs before they pass the limit of steps. */
  static boolean canUseAllRuns(StrategyPlan strategy, Round.Motion motion) {
    int runs = strategy.contest().contest().get(ContestRule.RUNS);
    return motion == Round.Motion.STANDS_STILL
        ? runs * Instruction.of(strategy.actions()).size() < Numbers.MAX_MOVES / 2
        : runs <= MOST_PHASES;
  }
}
