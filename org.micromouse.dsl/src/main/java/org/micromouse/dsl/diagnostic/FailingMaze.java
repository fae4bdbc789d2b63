package org.micromouse.dsl.diagnostic;

import java.util.List;
import org.micromouse.runtime.maze.Maze;

/**
 * A solvable maze that breaks a claim about the named strategy.
 *
 * @param switches those that are on from the start of the run
 */
public record FailingMaze(String strategy, Maze maze, List<Integer> switches) {
  private static final int WIDEST_DRAWN = 32;

  public FailingMaze(String strategy, Maze maze) {
    this(strategy, maze, List.of());
  }

  /** Whether its drawing is narrow enough for a message. */
  public boolean fitsOnScreen() {
    return maze.layout().width() <= WIDEST_DRAWN;
  }
}
