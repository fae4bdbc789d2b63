package org.micromouse.dsl.services;

import org.micromouse.runtime.maze.MazeFile;

/** A maze does not have the size, start or goal that a strategy's file declares. */
public final class MazeException extends ServiceException {
  private static final long serialVersionUID = 1L;

  MazeException(MazeFile maze, String reason) {
    super(maze.name() + ": " + reason);
  }
}
