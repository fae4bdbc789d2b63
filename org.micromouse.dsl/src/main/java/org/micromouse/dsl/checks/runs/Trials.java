package org.micromouse.dsl.checks.runs;

import java.util.Optional;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.dsl.plan.Input;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Simulator;

/** Runs one strategy, and charges each step to a budget by what it may cost. */
final class Trials {
  /** What a step costs in any strategy; a flood costs one for each cell. */
  private static final int STEP_COST = 10;

  private static final int FORECAST_WORK_PER_COST = 20;

  /** Splits skip most of a long rule. */
  private static final int RULE_STEPS_PER_COST = 8;

  /** What planning the quickest route costs. */
  private static final int FLOODS_PER_PLAN = 60;

  private static final int PATIENCE_PER_CELL = 30;
  private static final int LEAST_PATIENCE = 200;

  /**
   * A random mouse that stays within this few cells until the limit of moves is trapped, not
   * unlucky.
   */
  private static final int TRAP_CELLS = 36;

  private final Simulator simulator;
  private final Budget budget;
  private final int stepCost;
  private final int floodsPerChange;
  private final boolean isRandom;
  private long mapVersion;
  private long forecastWork;
  private int stepsWithoutNews;

  Trials(CompiledStrategy strategy, Usage usage, Budget budget) {
    this.simulator = strategy.newSimulator();
    this.budget = budget;
    this.stepCost = STEP_COST + usage.all(Step.class).size() / RULE_STEPS_PER_COST;
    this.floodsPerChange = 1 + usage.contours().size() + (usage.needsRobot() ? FLOODS_PER_PLAN : 0);
    this.isRandom = usage.reads(Input.CHANCE);
  }

  /** Whether a run fails, or goes on so long without learning anything that it probably will. */
  boolean looksBad(Maze maze) {
    int patience = LEAST_PATIENCE + PATIENCE_PER_CELL * cells(maze);
    try {
      return isFailure(run(maze, patience));
    } catch (OutOfPatience suspicious) {
      return true;
    }
  }

  /** The whole run, if it fails. */
  Optional<RunResult> failure(Maze maze) {
    return Optional.of(run(maze, Integer.MAX_VALUE)).filter(this::isFailure);
  }

  private boolean isFailure(RunResult run) {
    if (run.ending() == Ending.PAST_LIMIT) {
      return !isRandom || run.cellsVisited() <= TRAP_CELLS;
    }
    return run.outcome() == Outcome.LOOPING || run.outcome() == Outcome.STUCK;
  }

  private RunResult run(Maze maze, int patience) {
    int cells = cells(maze);
    budget.spend(cells);
    mapVersion = -1;
    forecastWork = 0;
    return simulator.run(maze, Faults.NONE, (mouse, move) -> charge(mouse, cells, patience));
  }

  private void charge(Mouse mouse, int cells, int patience) {
    boolean isNews = mouse.map().version() != mapVersion;
    mapVersion = mouse.map().version();
    stepsWithoutNews = isNews ? 0 : stepsWithoutNews + 1;
    budget.spend(stepCost + (isNews ? cells * floodsPerChange : 0));
    budget.spend((mouse.inspector().forecastWork() - forecastWork) / FORECAST_WORK_PER_COST);
    forecastWork = mouse.inspector().forecastWork();
    if (stepsWithoutNews > patience) {
      throw new OutOfPatience();
    }
  }

  private static int cells(Maze maze) {
    return maze.layout().width() * maze.layout().height();
  }

  private static final class OutOfPatience extends RuntimeException {
    private static final long serialVersionUID = 1L;

    OutOfPatience() {
      super(null, null, false, false);
    }
  }
}
