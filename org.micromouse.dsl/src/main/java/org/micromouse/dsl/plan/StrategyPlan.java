package org.micromouse.dsl.plan;

import java.util.List;
import java.util.Optional;

/**
 * A strategy.
 *
 * @param seed starts the generator behind {@code random}
 * @param origin the name in the declaration
 */
public record StrategyPlan(
    String name,
    String doc,
    int seed,
    RobotPlan robot,
    Optional<RamBudget> ramBudget,
    List<Action> actions,
    Origin origin) {
  public static final int DEFAULT_SEED = 1;

  /** The most RAM that the strategy's C may take. */
  public record RamBudget(int bytes, Origin origin) {}

  public StrategyPlan withRobot(RobotPlan other) {
    return new StrategyPlan(name, doc, seed, other, ramBudget, actions, origin);
  }
}
