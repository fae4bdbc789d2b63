package org.micromouse.dsl.checks.runs;

import java.util.Random;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.RunResult;

/**
 * Builds a maze that drives a run's score up, by simulated annealing: it flips a few walls, keeps
 * the change if the score has grown, and less and less often if it has shrunk.
 */
final class Annealing {
  /** At first, a change that loses this much for each cell of a side is often kept. */
  private static final double FIRST_TEMPERATURE = 0.25;

  private static final int MOST_FLIPS = 8;

  private final Trials trials;
  private final Budget budget;
  private final Random random;
  private final ToIntFunction<RunResult> score;
  private MazeRun best;

  Annealing(
      Trials trials, Budget budget, Random random, MazeRun first, ToIntFunction<RunResult> score) {
    this.trials = trials;
    this.budget = budget;
    this.random = random;
    this.score = score;
    best = first;
  }

  /** The run with the highest score so far, or one that broke the claim. */
  MazeRun best() {
    return best;
  }

  /**
   * Goes on until the claim breaks, or the budget ends it after so much work.
   *
   * @param finish is done to each maze after its walls were flipped
   */
  void climb(Claim claim, long work, Consumer<Maze.Builder> finish) {
    Layout layout = best.maze().layout();
    double hottest = FIRST_TEMPERATURE * Math.max(layout.width(), layout.height());
    long end = budget.spent() + work;
    Maze current = best.maze();
    int currentScore = score.applyAsInt(best.result());
    int bestScore = currentScore;
    for (boolean isBroken = trials.breaks(claim, best); !isBroken; ) {
      Maze.Builder walls = flipped(current);
      finish.accept(walls);
      Maze maze = walls.build();
      budget.spend(10L * layout.width() * layout.height() + 100);
      if (!maze.equals(current) && MazeRoutes.isSolvable(maze)) {
        MazeRun run = trials.run(maze);
        int reached = score.applyAsInt(run.result());
        double temperature = hottest * Math.max(0, end - budget.spent()) / work;
        if (reached - currentScore >= temperature * StrictMath.log(random.nextDouble())) {
          current = maze;
          currentScore = reached;
        }
        isBroken = trials.breaks(claim, run);
        if (isBroken || reached > bestScore) {
          best = run;
          bestScore = reached;
        }
      }
    }
  }

  /** Neighbouring flips move a wall, where single ones would mostly cut the route or shorten it. */
  private Maze.Builder flipped(Maze maze) {
    Layout layout = maze.layout();
    Maze.Builder walls = maze.toBuilder();
    Cell cell = TrialLayouts.anyCell(layout, random);
    for (int flips = 1 + random.nextInt(MOST_FLIPS); flips > 0; flips--) {
      Heading side = Heading.of(random.nextInt(4));
      RandomWalls.flip(walls, cell, side);
      Cell next = cell.next(side);
      cell = layout.contains(next.x(), next.y()) ? next : cell;
    }
    return walls;
  }
}
