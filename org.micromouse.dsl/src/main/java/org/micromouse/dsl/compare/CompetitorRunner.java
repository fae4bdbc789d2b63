package org.micromouse.dsl.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.micromouse.dsl.simulation.MazeRunner;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.maze.Assumed;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.sim.Faults;

/** Runs all competitors on maze after maze. Each thread has its own. */
final class CompetitorRunner {
  private final List<MazeRunner> runners;
  private final boolean sameStartAndGoal;
  private final Faults faults;
  private final BooleanSupplier cancelled;

  CompetitorRunner(Competitors competitors, BooleanSupplier cancelled) {
    runners = competitors.all().stream().map(competitor -> competitor.runners().get()).toList();
    sameStartAndGoal = competitors.shareStartAndGoal();
    faults = competitors.faults();
    this.cancelled = cancelled;
  }

  /** A declared start or goal counts only if all declare it, so that none has an easier task. */
  MazeResults run(MazeSource source, MazeFile file) {
    Maze task = file.maze();
    Assumed assumed = file.assumed();
    List<RunFigures> runs = new ArrayList<>(runners.size());
    for (MazeRunner runner : runners) {
      RunReport report = runner.run(file, faults, cancelled);
      if (report.run().isEmpty()) {
        runs.add(RunFigures.misfit(report.reason()));
        continue;
      }
      ScoredRun run = report.run().get();
      if (sameStartAndGoal) {
        task = run.maze();
        assumed = run.assumed();
      }
      runs.add(
          run.maze().layout().equals(task.layout())
              ? RunFigures.of(run.result(), run.score())
              : RunFigures.misfit("it declares another start or goal than the maze's"));
    }
    return new MazeResults(
        new ComparedMaze(source, task), assumed, MazeRoutes.shortest(task), runs);
  }
}
