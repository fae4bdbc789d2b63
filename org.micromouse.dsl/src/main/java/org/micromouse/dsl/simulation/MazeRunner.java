package org.micromouse.dsl.simulation;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Simulator;

/** Runs one strategy on maze after maze. Each thread needs its own. */
public final class MazeRunner {
  /** What to add to the news that a maze has no route, if its goal was only assumed. */
  public static final String GOAL_HINT =
      "the file marks no goal, so the centre was assumed;"
          + " for a small maze drawn in a larger grid, give one with --goal X,Y";

  private final StrategyPlan strategy;
  private final Arena arena;
  private final Simulator simulator;

  public MazeRunner(StrategyPlan strategy, Arena arena, CompiledStrategy compiled) {
    this.strategy = strategy;
    this.arena = arena;
    simulator = compiled.newSimulator();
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
      return without(file.name(), String.valueOf(misfit.getMessage()));
    }
    RunReport.Run run = RunReport.Run.of(strategy, arena, file, result);
    boolean walledOff =
        result.ending() == Ending.GOAL_WALLED_OFF || result.ending() == Ending.GAVE_UP;
    boolean needsHint = walledOff && run.assumed().goal() && !MazeRoutes.isSolvable(run.maze());
    String reason = result.ending().reason() + (needsHint ? "; " + GOAL_HINT : "");
    return new RunReport(file.name(), strategy.name(), Optional.of(run), reason);
  }

  /** The report of a maze on which there can be no run. */
  public RunReport without(String maze, String reason) {
    return new RunReport(maze, strategy.name(), Optional.empty(), reason);
  }
}
