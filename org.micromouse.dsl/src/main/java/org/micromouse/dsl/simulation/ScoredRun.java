package org.micromouse.dsl.simulation;

import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.maze.Assumed;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.motion.NamedRobot;
import org.micromouse.runtime.sim.ContestRun;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;

/**
 * A run with its times and scores.
 *
 * @param mazeName that of the maze's file
 * @param maze with the start and goal that the run used
 * @param robot the name of the one that it was timed for
 */
public record ScoredRun(
    String mazeName,
    Maze maze,
    Assumed assumed,
    RunResult result,
    String robot,
    String contest,
    Score score) {
  /** The advice for a maze that has no route to a goal that was only assumed. */
  public static final String GOAL_HINT =
      "the file marks no goal, so the centre was assumed;"
          + " for a small maze drawn in a larger grid, give one with --goal X,Y";

  public static ScoredRun of(LoadedStrategy loaded, MazeFile file, RunResult result) {
    Arena arena = loaded.arena();
    RobotPlan robot = loaded.strategy().robot();
    return new ScoredRun(
        file.name(),
        file.maze().withLayout(result.layout()),
        file.assumed().unlessGiven(arena.start().isPresent(), arena.goal().isPresent()),
        result,
        robot.name(),
        loaded.strategy().contest().name(),
        Score.of(result, robot.robot()));
  }

  /** The name of the robot with which one of the contest's runs began. */
  public String robotOf(ContestRun run) {
    return run.ownRobot().map(NamedRobot::name).orElse(robot);
  }

  /** Why the run ended. */
  public String reason() {
    Ending ending = result.ending();
    boolean walledOff = ending == Ending.GOAL_WALLED_OFF || ending == Ending.GAVE_UP;
    boolean needsHint = walledOff && assumed.goal() && !MazeRoutes.isSolvable(maze);
    return needsHint ? result.reason() + "; " + GOAL_HINT : result.reason();
  }
}
