package org.micromouse.dsl.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import org.micromouse.runtime.maze.Assumed;
import org.micromouse.runtime.maze.Maze;

/**
 * Every entrant's run on one maze.
 *
 * @param shortest the moves of a shortest route; empty if there is none
 * @param trials in the order of the entrants
 */
public record Heat(
    Path file, Maze maze, Assumed assumed, OptionalInt shortest, List<Trial> trials) {
  /** The least figure of any entrant. */
  public OptionalDouble best(Measure measure) {
    return values(measure).min();
  }

  DoubleStream values(Measure measure) {
    return trials.stream()
        .mapToDouble(trial -> trial.value(measure).orElse(Double.NaN))
        .filter(Double::isFinite);
  }
}
