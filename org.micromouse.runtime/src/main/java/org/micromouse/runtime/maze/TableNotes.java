package org.micromouse.runtime.maze;

import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;

/**
 * The size, start and goal that stand beside a table, as in JSON.
 *
 * @param width 0 if none is given, as the height
 * @param line that of the start or goal; 0 if there is neither
 * @param plain whether all of them are given by x and y alone
 */
record TableNotes(
    int width, int height, List<Cell> start, List<Cell> goal, int line, boolean plain) {
  static final TableNotes NONE = new TableNotes(0, 0, List.of(), List.of(), 0, true);

  boolean allows(TableLayout layout) {
    return layout.width() == width && layout.height() == height;
  }

  /** Only a start at (0,0) shows that the file counts cells from the same corner as we do. */
  MazeFile apply(MazeFile file) {
    if (line == 0) {
      return file;
    }
    Layout layout = file.maze().layout();
    boolean inside = goal.stream().allMatch(cell -> layout.contains(cell.x(), cell.y()));
    if (!plain || !inside || !start.equals(List.of(Cell.ORIGIN))) {
      String cause =
          inside ? "the file may count cells from another corner" : "the goal is outside the maze";
      return file.with(
          new MazeWarning(
              file.name(),
              line,
              "the start or goal given here is not used, since "
                  + cause
                  + "; give --start and --goal"));
    }
    Maze maze = goal.isEmpty() ? file.maze() : file.maze().withLayout(layout.withGoal(goal));
    return new MazeFile(
        file.name(), Optional.empty(), maze, new Assumed(false, goal.isEmpty()), file.warnings());
  }
}
