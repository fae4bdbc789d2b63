package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A maze as it was read.
 *
 * @param name what messages call the file
 * @param format empty for a file in a form that is read but not written
 */
public record MazeFile(
    String name,
    Optional<MazeFormat> format,
    Maze maze,
    Assumed assumed,
    List<MazeWarning> warnings) {
  /** A maze that is in no file, and whose start and goal are meant. */
  public static MazeFile of(String name, Maze maze) {
    MazeFile file =
        new MazeFile(name, Optional.of(MazeFormat.DRAWING), maze, Assumed.NOTHING, List.of());
    return maze.hasUnknownEdges()
        ? file.with(new MazeWarning(name, 0, "this is a map whose unknown edges count as walls"))
        : file;
  }

  MazeFile with(MazeWarning warning) {
    List<MazeWarning> all = new ArrayList<>(warnings);
    all.add(warning);
    return new MazeFile(name, format, maze, assumed, List.copyOf(all));
  }
}
