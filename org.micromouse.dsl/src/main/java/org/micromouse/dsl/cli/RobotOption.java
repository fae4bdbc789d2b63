package org.micromouse.dsl.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import picocli.CommandLine.Option;

/** The option {@code --robot NAME}. */
final class RobotOption {
  @Option(
      names = "--robot",
      paramLabel = "NAME",
      description =
          "Use this robot, not the strategy's: beginner, middling, top or the file's own.")
  private @Nullable String name;

  Optional<String> name() {
    return Optional.ofNullable(name);
  }

  StrategyPlan applyTo(StrategyPlan strategy, Plan plan) {
    if (name == null) {
      return strategy;
    }
    if (!plan.robots().containsKey(name)) {
      throw CommandFailure.badInput(
          plan.file()
              + " knows no robot called "
              + name
              + ". It knows "
              + String.join(", ", plan.robots().keySet())
              + ".");
    }
    return strategy.withRobot(plan.robot(name));
  }
}
