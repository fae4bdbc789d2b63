package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.List;

/**
 * A maze as it was read.
 *
 * @param name what messages call the file
 */
public record MazeFile(
    String name, MazeFormat format, Maze maze, Assumed assumed, List<MazeWarning> warnings) {
  /** A maze that is in no file, and whose start and goal are meant. */
  public static MazeFile of(String name, Maze maze) {
    return new MazeFile(name, MazeFormat.DRAWING, maze, Assumed.NOTHING, List.of());
  }

  MazeFile withWarning(int line, String reason) {
    List<MazeWarning> all = new ArrayList<>(warnings);
    all.add(new MazeWarning(name, line, reason));
    return new MazeFile(name, format, maze, assumed, List.copyOf(all));
  }
}
