package org.micromouse.dsl.services;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.StrategyPlan;

/**
 * What a user puts in place of a strategy's own robot.
 *
 * @param name empty to keep each strategy's robot
 * @param cellSize in mm, within the range of the robot setting; empty to keep the robot's
 */
public record RobotChoice(Optional<String> name, OptionalInt cellSize) {
  public static final RobotChoice AS_WRITTEN =
      new RobotChoice(Optional.empty(), OptionalInt.empty());

  /** The robot of the chosen name in the first plan that has one; empty if no name was chosen. */
  Optional<RobotPlan> findIn(List<Plan> plans) {
    return name.flatMap(
        chosen ->
            plans.stream()
                .filter(plan -> plan.robots().containsKey(chosen))
                .findFirst()
                .map(plan -> plan.robot(chosen)));
  }

  /** Gives a strategy the robot that was found, if any, and the cell size. */
  StrategyPlan applyTo(StrategyPlan strategy, Optional<RobotPlan> found) {
    return strategy.withRobot(found.orElse(strategy.declaredRobot()).withCellSize(cellSize));
  }
}
