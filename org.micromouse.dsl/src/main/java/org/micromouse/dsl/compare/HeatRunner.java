package org.micromouse.dsl.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.micromouse.dsl.simulation.MazeRunner;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.runtime.maze.Assumed;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Faults;

/** Runs all entrants on maze after maze. Each thread has its own. */
final class HeatRunner {
  private final List<MazeRunner> runners;
  private final boolean sameTask;
  private final BooleanSupplier cancelled;

  HeatRunner(Lineup lineup, BooleanSupplier cancelled) {
    runners =
        lineup.entrants().stream()
            .map(entrant -> new MazeRunner(entrant.strategy(), entrant.arena(), entrant.compiled()))
            .toList();
    sameTask = lineup.hasOneTask();
    this.cancelled = cancelled;
  }

  /** A declared start or goal holds only if all declare it: none may set itself an easier task. */
  Heat run(Path path, MazeFile file) {
    Maze task = file.maze();
    Assumed assumed = file.assumed();
    List<Trial> trials = new ArrayList<>(runners.size());
    for (MazeRunner runner : runners) {
      RunReport report = runner.run(file, Faults.NONE, cancelled);
      if (report.run().isEmpty()) {
        trials.add(Trial.misfit(report.reason()));
        continue;
      }
      RunReport.Run run = report.run().get();
      if (sameTask) {
        task = run.maze();
        assumed = run.assumed();
      }
      trials.add(
          run.maze().layout().equals(task.layout())
              ? Trial.of(run.result(), run.score())
              : Trial.misfit("it declares another start or goal than the maze's"));
    }
    return new Heat(path, task, assumed, MazeRoutes.shortest(task), trials);
  }
}
