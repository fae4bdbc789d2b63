package org.micromouse.dsl.simulation;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.replay.Replay;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.sim.Faults;

/** A run with its figures and every step. */
public record ReplayedRun(RunReport.Run run, Replay replay) {
  /**
   * Compiles the strategy so that it tells why it decides as it does, and runs it.
   *
   * @throws MazeMisfit if what the strategy's file declares does not fit the maze
   * @throws CancellationException once {@code cancelled} says so
   */
  public static ReplayedRun of(
      Plan plan, StrategyPlan strategy, MazeFile file, Faults faults, BooleanSupplier cancelled) {
    Replay replay = StrategyCompiler.trace(plan, strategy).replay(file.maze(), faults, cancelled);
    return new ReplayedRun(RunReport.Run.of(strategy, plan.arena(), file, replay.result()), replay);
  }
}
