package org.micromouse.dsl.checks.runs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.Preset;
import org.micromouse.runtime.sim.QuickestTime;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Simulator;

/** Runs one strategy, and charges a budget about a unit for each nanosecond that it would take. */
final class Trials {
  private static final int STEP = 80;
  private static final int EACH_RULE_STEP = 2;

  // For each cell of the maze: making and checking it, and then each kind of flood after news.
  private static final int MAKING = 60;
  private static final double PLAIN_FLOOD = 0.25;
  private static final int WEIGHTED_FLOOD = 3;
  private static final int QUICKEST_PLAN = 60;

  /** Making a mouse for another layout, or a planner. */
  private static final int SETTING_UP = 20_000;

  private static final int PATIENCE_PER_CELL = 30;
  private static final int LEAST_PATIENCE = 200;

  private final CompiledStrategy compiled;
  private final Robot robot;
  private final Budget budget;
  private final int stepCost;
  private final double floodCost;
  private Simulator simulator;
  private List<Integer> switches = List.of();
  private @Nullable Layout lastLayout;
  private int runs;
  private int largestSide;
  private long mapVersion;
  private long forecastWork;
  private int stepsWithoutNews;

  Trials(Plan plan, StrategyPlan strategy, Usage usage, Budget budget) {
    compiled = StrategyCompiler.compile(plan, strategy);
    simulator = compiled.newSimulator();
    this.robot = strategy.robot().robot();
    this.budget = budget;
    stepCost = STEP + EACH_RULE_STEP * usage.all(Step.class).size();
    floodCost =
        PLAIN_FLOOD
            + usage.contours().stream()
                .mapToDouble(contour -> contour.turnWeight() == 0 ? PLAIN_FLOOD : WEIGHTED_FLOOD)
                .sum()
            + (usage.needsRobot() ? QUICKEST_PLAN : 0);
  }

  /** Later runs have just these switches on. */
  void setSwitches(List<Integer> on) {
    if (!on.equals(switches)) {
      switches = on;
      simulator = new Simulator(compiled::create, Preset.ofSwitches(on));
    }
  }

  MazeRun run(Maze maze) {
    MazeRun run = new MazeRun(maze, switches, run(maze, Integer.MAX_VALUE));
    runs++;
    largestSide = Math.max(largestSide, Math.max(maze.layout().width(), maze.layout().height()));
    return run;
  }

  /** How many runs have been made to their end. */
  int runs() {
    return runs;
  }

  int largestSide() {
    return largestSide;
  }

  /** Whether a run breaks the claim, or goes on so long with no news that it probably will. */
  boolean seemsToBreak(Claim claim, Maze maze) {
    try {
      return breaks(
          claim,
          new MazeRun(maze, switches, run(maze, LEAST_PATIENCE + PATIENCE_PER_CELL * cells(maze))));
    } catch (OutOfPatience suspicious) {
      return true;
    }
  }

  boolean breaks(Claim claim, MazeRun run) {
    return !run.result().finished() || (claim == Claim.SHORTEST && !tookBestRoute(run));
  }

  private boolean tookBestRoute(MazeRun run) {
    if (run.result().timedRun().isEmpty()) {
      return false;
    }
    PhaseRun timed = run.result().timedRun().get();
    if (timed.route().isEmpty()) {
      return timed.moves().length() == MazeRoutes.shortest(run.maze()).orElseThrow();
    }
    budget.spend(SETTING_UP + 100L * QUICKEST_PLAN * cells(run.maze()));
    return timed.route().get().ticks()
        == QuickestTime.ticks(run.maze(), timed.robotOr(robot)).orElseThrow();
  }

  private RunResult run(Maze maze, int patience) {
    int cells = cells(maze);
    // A contour has room for a layer of all cells at every depth.
    budget.spend(
        MAKING * cells + (maze.layout().equals(lastLayout) ? 0 : SETTING_UP + cells * cells / 8));
    lastLayout = maze.layout();
    mapVersion = -1;
    forecastWork = 0;
    return simulator.run(maze, Faults.NONE, (mouse, move) -> charge(mouse, cells, patience));
  }

  private void charge(Mouse mouse, int cells, int patience) {
    boolean isNews = mouse.map().version() != mapVersion;
    mapVersion = mouse.map().version();
    stepsWithoutNews = isNews ? 0 : stepsWithoutNews + 1;
    long forecasts = mouse.inspector().forecastWork() - forecastWork;
    forecastWork += forecasts;
    budget.spend(stepCost + forecasts + (isNews ? (long) (cells * floodCost) : 0));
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
