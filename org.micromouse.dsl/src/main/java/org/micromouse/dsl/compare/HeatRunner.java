package org.micromouse.dsl.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;
import org.micromouse.runtime.sim.Simulator;

/** Runs all entrants on maze after maze. Each thread has its own. */
final class HeatRunner {
  private final List<Simulator> simulators;
  private final List<MotionModel> models;
  private final boolean sameTask;
  private final BooleanSupplier cancelled;

  HeatRunner(Lineup lineup, BooleanSupplier cancelled) {
    List<Entrant> entrants = lineup.entrants();
    simulators = entrants.stream().map(entrant -> entrant.compiled().newSimulator()).toList();
    models =
        entrants.stream()
            .map(entrant -> new MotionModel(entrant.strategy().robot().robot()))
            .toList();
    sameTask = lineup.hasOneTask();
    this.cancelled = cancelled;
  }

  /** A declared start or goal holds only if all declare it: none may set itself an easier task. */
  Heat run(Path path, MazeFile file) {
    Maze maze = file.maze();
    Layout task = maze.layout();
    List<Trial> trials = new ArrayList<>(simulators.size());
    for (int i = 0; i < simulators.size(); i++) {
      try {
        RunResult run = simulators.get(i).run(maze, Faults.NONE, (mouse, move) -> checkCancelled());
        task = sameTask ? run.layout() : task;
        trials.add(
            run.layout().equals(task)
                ? Trial.of(run, Score.of(run, models.get(i)))
                : Trial.misfit("it declares another start or goal than the maze's"));
      } catch (IllegalArgumentException misfit) {
        trials.add(Trial.misfit(String.valueOf(misfit.getMessage())));
      }
    }
    Maze set = maze.withLayout(task);
    boolean goalAssumed = !file.goalMarked() && task.goal().equals(maze.layout().goal());
    return new Heat(path, set, goalAssumed, MazeRoutes.shortest(set), trials);
  }

  private void checkCancelled() {
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
  }
}
