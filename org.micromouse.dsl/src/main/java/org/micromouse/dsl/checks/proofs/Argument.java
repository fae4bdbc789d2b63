package org.micromouse.dsl.checks.proofs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.checks.space.Witness;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.runtime.grid.Numbers;

/** How far reasoning alone gets with each claim about a strategy. It runs no maze. */
final class Argument {
  private static final String COUNTS_PROVISO =
      " This holds as long as no count reaches its cap of "
          + Numbers.MAX_COUNT
          + ", which takes a very large and cruel maze.";

  private final StrategyPlan strategy;
  private final Map<Claim, Obstacle> obstacles = new HashMap<>();
  private Map<Reason, Set<Integer>> reasons = Map.of();

  Argument(Plan plan, StrategyPlan strategy, long steps, CancelIndicator cancel) {
    this.strategy = strategy;
    Budget budget = new Budget(cancel);
    budget.grant(steps);
    try {
      KnowledgeFlow flow =
          new KnowledgeFlow(SituationSpace.of(plan, plan.arena(), budget), strategy);
      Set<Knowledge> last = flow.atTheEnd();
      reasons = flow.reasons();
      if (!last.stream().allMatch(known -> known.has(Knowledge.BEEN_IN_GOAL))) {
        breakOff(
            new Obstacle(strategy.origin(), "the mouse has been in the goal when the run ends"));
      } else if (!last.stream().allMatch(known -> known.has(Knowledge.SPRINTED_BEST))) {
        obstacles.put(Claim.SHORTEST, sprintObstacle());
      }
    } catch (Obstacle obstacle) {
      breakOff(obstacle);
    } catch (Budget.Exceeded | StackOverflowError tooMuch) {
      breakOff(new Obstacle(strategy.origin(), "it works, as it has too many cases to go through"));
    }
  }

  /** Empty if the claim is proved. */
  Optional<Obstacle> obstacle(Claim claim) {
    return Optional.ofNullable(obstacles.get(claim));
  }

  /** Whether the proof takes {@code visits} and {@code driven} to count on without a cap. */
  boolean needsCounts() {
    return reasons.keySet().stream().anyMatch(Reason::needsCounts);
  }

  /** Why a claim with no obstacle holds. */
  String reason(Claim claim) {
    String proviso = needsCounts() ? COUNTS_PROVISO : "";
    if (claim == Claim.SHORTEST) {
      return "The sprint begins at the start once the map shows that no better route can exist, and"
          + " it takes the best known route."
          + proviso;
    }
    List<String> sentences = new ArrayList<>();
    reasons.forEach((reason, lines) -> sentences.add(on(lines) + reason.words() + "."));
    sentences.add("By the end the mouse has been in the goal.");
    return String.join(" ", sentences) + proviso;
  }

  private static String on(Set<Integer> lines) {
    return (lines.size() == 1 ? "On line " : "On lines ")
        + Witness.list(lines.stream().map(String::valueOf).toList())
        + ", ";
  }

  private Obstacle sprintObstacle() {
    return Line.of(strategy.actions()).stream()
        .map(Line::action)
        .filter(Action.Sprint.class::isInstance)
        .reduce((earlier, later) -> later)
        .map(
            it -> new Obstacle(it.origin(), "the sprint begins at the start with its route proved"))
        .orElseGet(() -> new Obstacle(strategy.origin(), "there is a sprint"));
  }

  private void breakOff(Obstacle obstacle) {
    for (Claim claim : Claim.values()) {
      obstacles.put(claim, obstacle);
    }
  }
}
