package org.micromouse.runtime.maze;

import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;

/** A start and a goal that the user puts in place of a maze's own. */
public record Placement(
    Optional<Cell> start, Optional<Heading> heading, Optional<List<Cell>> goal) {
  /** Leaves each maze as it is. */
  public static final Placement NONE =
      new Placement(Optional.empty(), Optional.empty(), Optional.empty());

  /** Refuses, with a message for the user, a cell outside the maze. */
  public Layout apply(Layout layout) {
    return new Layout(
        layout.width(),
        layout.height(),
        start.orElse(layout.start()),
        heading.orElse(layout.heading()),
        goal.orElse(layout.goal()));
  }

  public MazeFile apply(MazeFile file) throws MazeFormatException {
    if (start.isEmpty() && heading.isEmpty() && goal.isEmpty()) {
      return file;
    }
    try {
      Maze maze = file.maze().withLayout(apply(file.maze().layout()));
      Assumed assumed = file.assumed().unlessGiven(start.isPresent(), goal.isPresent());
      return new MazeFile(file.name(), file.format(), maze, assumed, file.warnings());
    } catch (MazeMisfit outside) {
      throw new MazeFormatException(file.name(), 0, String.valueOf(outside.getMessage()));
    }
  }
}
