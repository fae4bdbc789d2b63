package org.micromouse.dsl.ui.maze;

import java.util.List;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;

/** Gives a maze another size, with its south-west corner in place. */
final class Resizing {
  private Resizing() {}

  /** The start and the goal stay where they fit, but a goal in the centre stays in the centre. */
  static Maze of(Maze maze, int width, int height) {
    Layout old = maze.layout();
    Layout layout = MazeGenerator.usualLayout(width, height);
    List<Cell> goal =
        old.goal().stream().filter(cell -> cell.x() < width && cell.y() < height).toList();
    if (!goal.isEmpty() && !old.goal().equals(Layout.of(old.width(), old.height()).goal())) {
      layout = layout.withGoal(goal);
    }
    if (layout.contains(old.start().x(), old.start().y())) {
      layout = layout.withStart(old.start(), old.heading());
    }
    Maze.Builder resized = Maze.builder(layout);
    Cell corner = new Cell(Math.min(width, old.width()) - 1, Math.min(height, old.height()) - 1);
    for (Cell cell : Layout.box(Cell.ORIGIN, corner)) {
      for (Heading side : Heading.ALL) {
        if (old.contains(cell.x() + side.dx(), cell.y() + side.dy())
            && maze.hasWall(cell.x(), cell.y(), side)) {
          resized.close(cell.x(), cell.y(), side);
        }
      }
    }
    return resized.build();
  }
}
