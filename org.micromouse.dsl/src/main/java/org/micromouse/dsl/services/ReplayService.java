package org.micromouse.dsl.services;

import java.util.concurrent.CancellationException;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.compiler.TracedStrategy;
import org.micromouse.dsl.replay.Replay;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.sim.Faults;

/** Runs a strategy once, and keeps every step with the reasons for it. */
public final class ReplayService {
  /** The figures and the steps of the same run. */
  public record Result(ScoredRun run, Replay replay) {}

  private ReplayService() {}

  /**
   * Gives the same figures as {@link RunService#run}.
   *
   * @throws CancellationException once the indicator says so
   */
  public static Result replay(
      LoadedStrategy loaded, MazeFile maze, Faults faults, CancelIndicator cancel)
      throws MazeException {
    TracedStrategy traced = StrategyCompiler.trace(loaded.plan(), loaded.strategy());
    try {
      Replay replay = traced.replay(maze.maze(), faults, loaded.preset(), cancel::isCanceled);
      return new Result(ScoredRun.of(loaded, maze, replay.result()), replay);
    } catch (MazeMisfit misfit) {
      throw new MazeException(maze, String.valueOf(misfit.getMessage()));
    }
  }
}
