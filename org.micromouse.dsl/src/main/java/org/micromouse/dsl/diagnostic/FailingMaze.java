package org.micromouse.dsl.diagnostic;

import org.micromouse.runtime.maze.Maze;

/** A solvable maze that breaks a claim about the named strategy. */
public record FailingMaze(String strategy, Maze maze) {
  private static final int WIDEST_DRAWN = 32;

  /** Whether its drawing is narrow enough for a message. */
  public boolean fitsOnScreen() {
    return maze.layout().width() <= WIDEST_DRAWN;
  }
}
