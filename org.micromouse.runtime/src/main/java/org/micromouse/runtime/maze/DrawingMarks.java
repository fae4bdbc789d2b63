package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Collects what a drawing says besides its walls. Rows count from 1 at the north. */
final class DrawingMarks {
  /** The mark after {@code S} for each heading, clockwise from north. */
  static final String ARROWS = "^>v<";

  private final Lines line;
  private final List<Cell> goal = new ArrayList<>();
  private @Nullable Cell start;
  private int startLine;
  private Heading heading = Heading.NORTH;
  private int unrecorded;
  private int firstUnrecordedLine;

  DrawingMarks(Lines line) {
    this.line = line;
  }

  /** Returns false for a character that means nothing in this cell. */
  boolean mark(byte character, int x, int row) throws MazeFormatException {
    Cell cell = new Cell(x, row);
    if (character == 'G' || character == 'g') {
      goal.add(cell);
    } else if (character == 'S' || character == 's') {
      if (start != null) {
        throw line.mistake("a maze has one start, and line " + startLine + " marks it already");
      }
      start = cell;
      startLine = line.number();
    } else if (cell.equals(start) && ARROWS.indexOf(character) >= 0) {
      heading = Heading.of(ARROWS.indexOf(character));
    } else {
      return false;
    }
    return true;
  }

  void unrecordedWall() {
    if (unrecorded++ == 0) {
      firstUnrecordedLine = line.number();
    }
  }

  MazeFile finish(MazeFormat format, int width, int height, byte[] walls) {
    goal.replaceAll(cell -> new Cell(cell.x(), height - cell.y()));
    Layout layout =
        new Layout(
            width,
            height,
            start == null ? Cell.ORIGIN : new Cell(start.x(), height - start.y()),
            heading,
            goal.isEmpty() ? Layout.centre(width, height) : goal);
    Assumed assumed = new Assumed(start == null, goal.isEmpty());
    return new MazeFile(line.file(), format, new Maze(layout, walls), assumed, warnings());
  }

  private List<MazeWarning> warnings() {
    if (unrecorded == 0) {
      return List.of();
    }
    String reason =
        unrecorded == 1
            ? "1 edge that nobody recorded ('.') counts as a wall"
            : unrecorded + " edges that nobody recorded ('.') count as walls";
    return List.of(new MazeWarning(line.file(), firstUnrecordedLine, reason));
  }
}
