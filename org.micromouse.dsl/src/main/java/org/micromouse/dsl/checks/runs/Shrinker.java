package org.micromouse.dsl.checks.runs;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;

/** Takes columns, rows, goal cells and walls out of a maze for as long as it still fails. */
final class Shrinker {
  private final TrialLayouts layouts;
  private final Predicate<Maze> fails;
  private Maze smallest;

  Shrinker(Maze failing, TrialLayouts layouts, Predicate<Maze> fails) {
    this.smallest = failing;
    this.layouts = layouts;
    this.fails = fails;
  }

  /** The smallest failing maze so far, for when the budget ends the shrinking early. */
  Maze smallest() {
    return smallest;
  }

  /** Large pieces go first, so that a large maze shrinks even if the budget is small. */
  Maze shrink() {
    Maze before;
    do {
      before = smallest;
      for (int count = Layout.MAX_SIDE / 2; count > 0; count /= 2) {
        for (int x = smallest.layout().width() - count; x >= 0; x -= count) {
          cut(new Cell(x, 0), new Cell(count, 0));
        }
        for (int y = smallest.layout().height() - count; y >= 0; y -= count) {
          cut(new Cell(0, y), new Cell(0, count));
        }
      }
      simplifyLayout();
      openWalls(TrialLayouts.cellsOf(smallest.layout()), RandomWalls.OWN_SIDES);
    } while (!smallest.equals(before));
    return smallest;
  }

  /** Cuts out so many columns and rows, from those of a cell on. */
  private void cut(Cell from, Cell count) {
    Layout old = smallest.layout();
    int width = old.width() - count.x();
    int height = old.height() - count.y();
    if (width <= 0 || height <= 0) {
      return;
    }
    Layout layout = layouts.usual(width, height);
    if (layout.width() != width || layout.height() != height) {
      return;
    }
    UnaryOperator<Cell> moved =
        cell ->
            new Cell(
                Math.min(
                    width - 1, cell.x() - Ints.constrainToRange(cell.x() - from.x(), 0, count.x())),
                Math.min(
                    height - 1,
                    cell.y() - Ints.constrainToRange(cell.y() - from.y(), 0, count.y())));
    layout = layouts.withGoal(layout, old.goal().stream().map(moved).toList());
    layout = layouts.withStart(layout, moved.apply(old.start()), old.heading());
    Maze.Builder maze = Maze.builder(layout);
    for (Cell cell : TrialLayouts.cellsOf(layout)) {
      int oldX = cell.x() + (cell.x() >= from.x() ? count.x() : 0);
      int oldY = cell.y() + (cell.y() >= from.y() ? count.y() : 0);
      for (Heading side : RandomWalls.OWN_SIDES) {
        if (smallest.hasWall(oldX, oldY, side)) {
          maze.close(cell.x(), cell.y(), side);
        }
      }
    }
    attempt(maze.build());
  }

  /** A goal of one cell and the usual start are the easiest to read. */
  private void simplifyLayout() {
    for (Cell cell : smallest.layout().goal()) {
      attempt(smallest.withLayout(layouts.withGoal(smallest.layout(), List.of(cell))));
    }
    attempt(smallest.withLayout(layouts.withStart(smallest.layout(), Cell.ORIGIN, Heading.NORTH)));
  }

  /** Opens these sides of all the cells at once, or else tries each half. */
  private void openWalls(List<Cell> cells, List<Heading> sides) {
    Maze.Builder opened = smallest.toBuilder();
    cells.forEach(cell -> sides.forEach(side -> opened.open(cell.x(), cell.y(), side)));
    if (attempt(opened.build())) {
      return;
    }
    if (cells.size() > 1) {
      openWalls(cells.subList(0, cells.size() / 2), sides);
      openWalls(cells.subList(cells.size() / 2, cells.size()), sides);
    } else if (sides.size() > 1) {
      sides.forEach(side -> openWalls(cells, List.of(side)));
    }
  }

  /** Keeps the candidate if it still fails, and tells whether it does. */
  private boolean attempt(Maze candidate) {
    boolean isKept = candidate.equals(smallest) || fails.test(candidate);
    smallest = isKept ? candidate : smallest;
    return isKept;
  }
}
