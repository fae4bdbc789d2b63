package org.micromouse.search;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiPredicate;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;

/**
 * Judges a run from its letters and the true maze alone, with no code of the engine. A wall counts
 * as seen when the search has been in a cell on either side of it.
 */
final class ProofChecker {
  private final Maze maze;
  private final Set<Cell> entered = new HashSet<>();

  private ProofChecker(Maze maze) {
    this.maze = maze;
  }

  /**
   * The length of the route that the run has proved shortest.
   *
   * @throws AssertionError saying what the run has left undone
   */
  static int provedLength(Maze maze, String search, String sprint) {
    return new ProofChecker(maze).check(search, sprint);
  }

  private int check(String search, String sprint) {
    var layout = maze.layout();
    var end = drive(search, "the search hits a wall");
    require(layout.goal().stream().anyMatch(entered::contains), "the search misses the goal");
    require(end.equals(layout.start()), "the search does not end at home");
    int known = shortest((cell, side) -> isOpen(cell, side) && isSeen(cell, side));
    int hoped = shortest((cell, side) -> isOpen(cell, side) || !isSeen(cell, side));
    require(known == hoped, "an unseen route could be shorter");
    end = drive(sprint, "the sprint hits a wall");
    require(layout.goal().contains(end), "the sprint misses the goal");
    require(sprint.length() == known, "the sprint is not the shortest");
    return known;
  }

  private Cell drive(String moves, String fault) {
    var cell = maze.layout().start();
    entered.add(cell);
    for (char letter : moves.toCharArray()) {
      var side = Heading.of("NESW".indexOf(letter));
      require(isOpen(cell, side), fault);
      cell = beyond(cell, side);
      entered.add(cell);
    }
    return cell;
  }

  private int shortest(BiPredicate<Cell, Heading> passable) {
    var layout = maze.layout();
    var distances = new HashMap<Cell, Integer>();
    var queue = new ArrayDeque<Cell>();
    distances.put(layout.start(), 0);
    for (var cell = layout.start(); cell != null; cell = queue.poll()) {
      int distance = distances.getOrDefault(cell, 0);
      if (layout.goal().contains(cell)) {
        return distance;
      }
      for (var side : Heading.ALL) {
        var next = beyond(cell, side);
        if (layout.contains(next.x(), next.y())
            && passable.test(cell, side)
            && distances.putIfAbsent(next, distance + 1) == null) {
          queue.add(next);
        }
      }
    }
    throw new AssertionError("no route is known");
  }

  private boolean isOpen(Cell cell, Heading side) {
    return !maze.hasWall(cell.x(), cell.y(), side);
  }

  private boolean isSeen(Cell cell, Heading side) {
    return entered.contains(cell) || entered.contains(beyond(cell, side));
  }

  private static Cell beyond(Cell cell, Heading side) {
    return new Cell(cell.x() + side.dx(), cell.y() + side.dy());
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new AssertionError(fault);
    }
  }
}
