package org.micromouse.dsl.cli;

import java.util.Optional;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.report.RunReport;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;
import org.micromouse.runtime.sim.Simulator;

/** Runs one strategy on maze files for {@code mouse run}. Each thread has its own. */
final class MazeRunner {
  private final String name;
  private final Simulator simulator;
  private final MotionModel model;
  private final Faults faults;
  private final boolean declaresGoal;

  MazeRunner(StrategyPlan strategy, CompiledStrategy compiled, Faults faults, Arena arena) {
    name = strategy.name();
    simulator = compiled.newSimulator();
    model = new MotionModel(strategy.robot().robot());
    this.faults = faults;
    declaresGoal = arena.goal().isPresent();
  }

  RunReport run(MazeFile file) {
    RunResult result;
    try {
      result = simulator.run(file.maze(), faults);
    } catch (IllegalArgumentException misfit) {
      return unreadable(file.name(), file.name() + ": " + misfit.getMessage());
    }
    String reason = result.ending().reason();
    if (result.outcome() == Outcome.NO_ROUTE && !declaresGoal) {
      reason += MazeArguments.noRouteHint(file).map(hint -> "; " + hint).orElse("");
    }
    RunReport.Run run = new RunReport.Run(result, Score.of(result, model));
    return new RunReport(file.name(), name, Optional.of(run), reason);
  }

  RunReport unreadable(String maze, String message) {
    return new RunReport(maze, name, Optional.empty(), message);
  }

  /** The {@link ExitStatus} that a run calls for. */
  static int status(RunReport report) {
    return report
        .run()
        .map(run -> run.result().outcome() == Outcome.FINISHED ? ExitStatus.OK : ExitStatus.FAILED)
        .orElse(ExitStatus.BAD_INPUT);
  }
}
