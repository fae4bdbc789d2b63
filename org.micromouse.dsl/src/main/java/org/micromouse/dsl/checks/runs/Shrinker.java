package org.micromouse.dsl.checks.runs;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;

/** Takes columns, rows, goal cells and walls out of a maze for as long as it still fails. */
final class Shrinker {
  /** Taking these sides of every cell meets each inner wall once. */
  static final List<Heading> OWN_SIDES = List.of(Heading.NORTH, Heading.EAST);

  private final Arena arena;
  private final Predicate<Maze> fails;
  private Maze smallest;

  Shrinker(Maze failing, Arena arena, Predicate<Maze> fails) {
    this.smallest = failing;
    this.arena = arena;
    this.fails = fails;
  }

  /** The smallest failing maze so far, for when the budget ends the shrinking early. */
  Maze smallest() {
    return smallest;
  }

  Maze shrink() {
    Maze before;
    do {
      before = smallest;
      for (int x = smallest.layout().width() - 1; x >= 0; x--) {
        cut(new Cell(x, Layout.MAX_SIDE));
      }
      for (int y = smallest.layout().height() - 1; y >= 0; y--) {
        cut(new Cell(Layout.MAX_SIDE, y));
      }
      narrowGoal();
      openWalls();
    } while (!smallest.equals(before));
    return smallest;
  }

  /** Cuts out column x or row y. The other coordinate of the point lies outside the maze. */
  private void cut(Cell point) {
    Layout old = smallest.layout();
    int width = old.width() - (point.x() < old.width() ? 1 : 0);
    int height = old.height() - (point.y() < old.height() ? 1 : 0);
    if (width == 0 || height == 0) {
      return;
    }
    Layout layout = arena.layout(width, height);
    if (layout.width() != width || layout.height() != height) {
      return;
    }
    if (arena.goal().isEmpty()) {
      UnaryOperator<Cell> moved =
          cell ->
              new Cell(
                  Math.min(width - 1, cell.x() - (cell.x() > point.x() ? 1 : 0)),
                  Math.min(height - 1, cell.y() - (cell.y() > point.y() ? 1 : 0)));
      layout = layout.withGoal(old.goal().stream().map(moved).toList());
    }
    Maze.Builder maze = Maze.builder(layout);
    for (Cell cell : cells(layout)) {
      int oldX = cell.x() + (cell.x() >= point.x() ? 1 : 0);
      int oldY = cell.y() + (cell.y() >= point.y() ? 1 : 0);
      for (Heading side : OWN_SIDES) {
        if (smallest.hasWall(oldX, oldY, side)) {
          maze.close(cell.x(), cell.y(), side);
        }
      }
    }
    attempt(maze.build());
  }

  private void narrowGoal() {
    for (Cell cell : smallest.layout().goal()) {
      if (arena.goal().isEmpty() && smallest.layout().goal().size() > 1) {
        attempt(smallest.withLayout(smallest.layout().withGoal(List.of(cell))));
      }
    }
  }

  private void openWalls() {
    Layout layout = smallest.layout();
    for (Cell cell : cells(layout)) {
      for (Heading side : OWN_SIDES) {
        Cell next = cell.next(side);
        if (layout.contains(next.x(), next.y()) && smallest.hasWall(cell.x(), cell.y(), side)) {
          attempt(smallest.toBuilder().open(cell.x(), cell.y(), side).build());
        }
      }
    }
  }

  private void attempt(Maze candidate) {
    if (fails.test(candidate)) {
      smallest = candidate;
    }
  }

  private static List<Cell> cells(Layout layout) {
    return Layout.box(Cell.ORIGIN, new Cell(layout.width() - 1, layout.height() - 1));
  }
}
