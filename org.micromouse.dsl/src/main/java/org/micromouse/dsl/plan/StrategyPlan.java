package org.micromouse.dsl.plan;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.micromouse.runtime.motion.ContestRule;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.Setting;

/**
 * A strategy.
 *
 * @param seed starts the generator behind {@code random}
 * @param hasOneRobot whether that robot also drives the sprints that name another
 * @param origin the name in the declaration
 */
public record StrategyPlan(
    String name,
    String doc,
    int seed,
    RobotPlan declaredRobot,
    boolean hasOneRobot,
    ContestPlan contest,
    Optional<RamBudget> ramBudget,
    List<Action> actions,
    Origin origin) {
  public static final int DEFAULT_SEED = 1;

  /** The most RAM that the strategy's C may take. */
  public record RamBudget(int bytes, Origin origin) {}

  /** The robot, in the contest's cells unless it gives a size itself. */
  public RobotPlan robot() {
    return declaredRobot.robot().get(Setting.CELL_SIZE) != Robot.CELLS_OF_THE_MAZE
        ? declaredRobot
        : declaredRobot.withCellSize(OptionalInt.of(contest.contest().get(ContestRule.CELL_SIZE)));
  }

  /** The robot that drives a sprint, in the same cells as the strategy's. */
  public RobotPlan robotOf(Action.Sprint sprint) {
    int cellSize = robot().robot().get(Setting.CELL_SIZE);
    return sprint
        .robot()
        .filter(own -> !hasOneRobot)
        .orElse(declaredRobot)
        .withCellSize(OptionalInt.of(cellSize));
  }

  /** The strategy's robot, then the others that its sprints name. */
  public List<RobotPlan> robots() {
    Stream<RobotPlan> ofSprints =
        Line.of(actions).stream()
            .map(Line::action)
            .filter(Action.Sprint.class::isInstance)
            .map(action -> robotOf((Action.Sprint) action));
    return Stream.concat(Stream.of(robot()), ofSprints).distinct().toList();
  }

  /** With a robot that drives every line. */
  public StrategyPlan withRobot(RobotPlan other) {
    return new StrategyPlan(name, doc, seed, other, true, contest, ramBudget, actions, origin);
  }

  public StrategyPlan withCellSize(OptionalInt size) {
    return new StrategyPlan(
        name,
        doc,
        seed,
        declaredRobot.withCellSize(size),
        hasOneRobot,
        contest,
        ramBudget,
        actions,
        origin);
  }

  public StrategyPlan withContest(ContestPlan other) {
    return new StrategyPlan(
        name, doc, seed, declaredRobot, hasOneRobot, other, ramBudget, actions, origin);
  }
}
