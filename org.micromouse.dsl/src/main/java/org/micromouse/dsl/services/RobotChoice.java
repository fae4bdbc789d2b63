package org.micromouse.dsl.services;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.micromouse.dsl.plan.ContestPlan;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.StrategyPlan;

/**
 * What a user puts in place of a strategy's own robots and contest. Each may be empty.
 *
 * @param cellSize in mm, within the range of the robot setting
 */
public record RobotChoice(Optional<String> name, OptionalInt cellSize, Optional<String> contest) {
  public static final RobotChoice AS_WRITTEN =
      new RobotChoice(Optional.empty(), OptionalInt.empty(), Optional.empty());

  /**
   * Looks each name up in the first plan that has it, and gives what makes the change.
   *
   * @param whoLacks begins the message about a name that none has
   */
  UnaryOperator<StrategyPlan> in(List<Plan> plans, String whoLacks) throws RequestException {
    Optional<RobotPlan> robot =
        find(name, plans.stream().map(Plan::robots).toList(), whoLacks + " robot");
    Optional<ContestPlan> rules =
        find(contest, plans.stream().map(Plan::contests).toList(), whoLacks + " contest");
    return strategy -> {
      StrategyPlan driven = robot.map(strategy::withRobot).orElse(strategy).withCellSize(cellSize);
      return rules.map(driven::withContest).orElse(driven);
    };
  }

  boolean namesAny() {
    return name.isPresent() || contest.isPresent();
  }

  private static <T> Optional<T> find(
      Optional<String> name, List<Map<String, T>> scopes, String lack) throws RequestException {
    if (name.isEmpty()) {
      return Optional.empty();
    }
    Map<String, T> all = new LinkedHashMap<>();
    scopes.forEach(scope -> scope.forEach(all::putIfAbsent));
    if (!all.containsKey(name.get())) {
      throw new RequestException(
          lack + " called " + name.get() + ". There are " + String.join(", ", all.keySet()) + ".");
    }
    return Optional.of(all.get(name.get()));
  }
}
