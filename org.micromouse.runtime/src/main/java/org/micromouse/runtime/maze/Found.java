package org.micromouse.runtime.maze;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the mazes in a file, or why it cannot be read.
 *
 * @param line where it begins; 0 in a binary file
 * @param readings for a table, the mazes that it may stand for
 */
record Found(
    int line,
    Rank rank,
    boolean drawn,
    @Nullable MazeFile maze,
    @Nullable MazeFormatException problem,
    List<Maze> readings) {

  /** Of several mazes the first of the first rank is read, so that our own formats go first. */
  enum Rank {
    C_ARRAY,
    PLAIN_DRAWING,
    CELL_LIST,
    OTHER,
    /** The beginning of a drawing, which counts only if the file has nothing else. */
    SCRAP
  }

  static Found drawing(int line, Rank rank, MazeFile maze) {
    return new Found(line, rank, true, maze, null, List.of());
  }

  static Found damaged(int line, Rank rank, MazeFormatException problem) {
    return new Found(line, rank, false, null, problem, List.of());
  }

  /** False also for a sound table whose layout is in doubt. */
  boolean isDamaged() {
    return maze == null && readings.isEmpty();
  }
}
