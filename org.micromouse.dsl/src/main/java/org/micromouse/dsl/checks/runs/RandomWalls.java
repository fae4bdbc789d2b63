package org.micromouse.dsl.checks.runs;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.micromouse.dsl.checks.space.Witness;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;

/** Walls for a layout, of the kinds that break strategies. The maze may lack a route. */
final class RandomWalls {
  /** Taking these sides of every cell meets each inner wall once. */
  static final List<Heading> OWN_SIDES = List.of(Heading.NORTH, Heading.EAST);

  private static final double MOST_SCATTERED = 0.45;
  private static final double MOST_LOOPS = 0.2;

  private RandomWalls() {}

  /** Open fields, long winding corridors, or corridors with loops. */
  static Maze.Builder of(Layout layout, Random random) {
    return switch (random.nextInt(4)) {
      case 0, 1 ->
          flipped(Maze.builder(layout), layout, random.nextDouble() * MOST_SCATTERED, random);
      case 2 -> corridors(layout, random);
      default -> loosened(corridors(layout, random), layout, random);
    };
  }

  /** Gives a cell the open ways of a situation, and no others. */
  static void plant(Maze.Builder maze, Witness situation) {
    Cell cell = situation.cell();
    for (Direction side : Direction.TIE_ORDER) {
      Heading way = situation.heading().turned(side);
      if ((situation.offered() & side.bit()) == 0) {
        maze.close(cell.x(), cell.y(), way);
      } else {
        maze.open(cell.x(), cell.y(), way);
      }
    }
  }

  static void flip(Maze.Builder maze, Cell cell, Heading side) {
    if (maze.hasWall(cell.x(), cell.y(), side)) {
      maze.open(cell.x(), cell.y(), side);
    } else {
      maze.close(cell.x(), cell.y(), side);
    }
  }

  private static Maze.Builder flipped(
      Maze.Builder maze, Layout layout, double share, Random random) {
    for (Cell cell : TrialLayouts.cellsOf(layout)) {
      for (Heading side : OWN_SIDES) {
        if (random.nextDouble() < share) {
          flip(maze, cell, side);
        }
      }
    }
    return maze;
  }

  private static Maze.Builder loosened(Maze.Builder maze, Layout layout, Random random) {
    for (int loops = (int) (random.nextDouble() * MOST_LOOPS * layout.width() * layout.height());
        loops >= 0;
        loops--) {
      Cell cell = TrialLayouts.anyCell(layout, random);
      maze.open(cell.x(), cell.y(), Heading.of(random.nextInt(4)));
    }
    return maze;
  }

  /**
   * Carved depth first, so that there is one route between any two cells, and mostly a long one.
   */
  private static Maze.Builder corridors(Layout layout, Random random) {
    Maze.Builder maze = flipped(Maze.builder(layout), layout, 1, random);
    Deque<Cell> trail = new ArrayDeque<>(List.of(layout.start()));
    BitSet carved = new BitSet();
    carved.set(layout.start().y() * layout.width() + layout.start().x());
    while (!trail.isEmpty()) {
      Cell cell = trail.pop();
      int first = random.nextInt(4);
      for (int turns = 0; turns < 4; turns++) {
        Heading way = Heading.of(first + turns);
        Cell next = cell.next(way);
        if (layout.contains(next.x(), next.y())
            && !carved.get(next.y() * layout.width() + next.x())) {
          carved.set(next.y() * layout.width() + next.x());
          maze.open(cell.x(), cell.y(), way);
          trail.push(cell);
          trail.push(next);
          break;
        }
      }
    }
    return maze;
  }
}
