package org.micromouse.dsl.simulation;

import java.util.Optional;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.runtime.maze.Assumed;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;

/**
 * One strategy on one maze file.
 *
 * @param run empty if the file is unreadable, or its maze does not fit the strategy
 * @param reason why the run ended, or why there was none
 */
public record RunReport(String maze, String strategy, Optional<Run> run, String reason) {
  /**
   * A run with its times.
   *
   * @param maze with the start and goal that the run used
   * @param robot the name of the one that it was timed for
   */
  public record Run(Maze maze, Assumed assumed, RunResult result, String robot, Score score) {
    static Run of(StrategyPlan strategy, Arena arena, MazeFile file, RunResult result) {
      return new Run(
          file.maze().withLayout(result.layout()),
          file.assumed().unlessGiven(arena.start().isPresent(), arena.goal().isPresent()),
          result,
          strategy.robot().name(),
          Score.of(result, strategy.robot().robot()));
    }
  }

  /** The run's outcome, or {@code unreadable}. */
  public String outcome() {
    return run.isPresent() ? run.get().result.outcome().word() : "unreadable";
  }
}
