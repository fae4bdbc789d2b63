package org.micromouse.dsl.simulation;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Simulator;

/** Runs one strategy on maze after maze. Each thread needs its own. */
public final class MazeRunner {
  private final LoadedStrategy strategy;
  private final Simulator simulator;

  MazeRunner(LoadedStrategy strategy, Simulator simulator) {
    this.strategy = strategy;
    this.simulator = simulator;
  }

  /**
   * The report has no run if what the strategy's file declares does not fit the maze.
   *
   * @throws CancellationException once {@code cancelled} says so
   */
  public RunReport run(MazeFile file, Faults faults, BooleanSupplier cancelled) {
    RunResult result;
    try {
      result =
          simulator.run(
              file.maze(),
              faults,
              (mouse, move) -> {
                if (cancelled.getAsBoolean()) {
                  throw new CancellationException();
                }
              });
    } catch (MazeMisfit misfit) {
      return withoutRun(file.name(), String.valueOf(misfit.getMessage()));
    }
    ScoredRun run = ScoredRun.of(strategy, file, result);
    return new RunReport(file.name(), strategy.name(), Optional.of(run), run.reason());
  }

  /** The report of a maze on which there can be no run. */
  public RunReport withoutRun(String maze, String reason) {
    return new RunReport(maze, strategy.name(), Optional.empty(), reason);
  }
}
