package org.micromouse.dsl.ui.maze;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;

/** What a click in the maze editor does. */
enum Tool {
  WALL("Walls", "Click or drag along edges to put up or take down walls."),
  START("Start", "Click a cell to start there, and again to turn the mouse."),
  GOAL("Goal", "Click a cell to add it to the goal or take it out.");

  private final String title;
  private final String hint;

  Tool(String title, String hint) {
    this.title = title;
    this.hint = hint;
  }

  String title() {
    return title;
  }

  String hint() {
    return hint;
  }

  /** The maze after a click on a cell. Walls are the work of {@link WallDrag}. */
  Maze click(Maze maze, Cell cell) {
    Layout layout = maze.layout();
    return switch (this) {
      case WALL -> maze;
      case START -> {
        Direction turn = cell.equals(layout.start()) ? Direction.RIGHT : Direction.FRONT;
        yield maze.withLayout(layout.withStart(cell, layout.heading().turned(turn)));
      }
      case GOAL -> {
        List<Cell> goal = new ArrayList<>(layout.goal());
        if (!goal.remove(cell)) {
          goal.add(cell);
        }
        yield goal.isEmpty() ? maze : maze.withLayout(layout.withGoal(goal));
      }
    };
  }
}
