package org.micromouse.dsl.plan;

import java.util.List;

/**
 * A strategy.
 *
 * @param seed starts the generator behind {@code random}
 * @param origin the name in the declaration
 */
public record StrategyPlan(
    String name, String doc, int seed, RobotPlan robot, List<Action> actions, Origin origin) {
  public static final int DEFAULT_SEED = 1;

  public StrategyPlan withRobot(RobotPlan other) {
    return new StrategyPlan(name, doc, seed, other, actions, origin);
  }
}
