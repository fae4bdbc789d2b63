package org.micromouse.dsl.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import org.micromouse.runtime.maze.Assumed;
import org.micromouse.runtime.sim.Score;

/**
 * Every competitor's run on one maze.
 *
 * @param shortest the moves of a shortest route; empty if there is none
 * @param runs in the order of the competitors
 */
public record MazeResults(
    ComparedMaze maze, Assumed assumed, OptionalInt shortest, List<RunFigures> runs) {
  public Path file() {
    return maze.file();
  }

  /** False if no run in this maze can have such a figure, however good the strategy. */
  public boolean countsIn(Measure measure) {
    return measure != Measure.MMS || Score.mmsScores(maze.layout());
  }

  /** The least figure of any competitor. */
  public OptionalDouble best(Measure measure) {
    return values(measure).min();
  }

  DoubleStream values(Measure measure) {
    return runs.stream()
        .mapToDouble(run -> run.value(measure).orElse(Double.NaN))
        .filter(Double::isFinite);
  }
}
