package org.micromouse.runtime.engine.phases;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Crossroad;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;

/** {@code explore ... until at goal} as the language reference words it, with no engine code. */
final class PlainExplorer {
  private final Maze maze;
  private final List<Cell> visited = new ArrayList<>();
  private final StringBuilder moves = new StringBuilder();
  private Cell cell;
  private Heading heading;

  PlainExplorer(Maze maze) {
    this.maze = maze;
    cell = maze.layout().start();
    heading = maze.layout().heading();
    visited.add(cell);
  }

  /** The rule gives the order of preference for a cell and heading. The maze must be solvable. */
  String explore(BiFunction<Cell, Heading, List<Direction>> rule, Crossroad returnTo) {
    while (!maze.layout().goal().contains(cell)) {
      var way =
          rule.apply(cell, heading).stream()
              .filter(side -> side != Direction.BACK && isNew(cell, heading.turned(side)))
              .findFirst();
      if (way.isPresent()) {
        move(heading.turned(way.get()));
        visited.add(cell);
      } else if (isNew(cell, heading.opposite())) {
        heading = heading.opposite();
      } else {
        var crossroads =
            visited.stream()
                .filter(seen -> Heading.ALL.stream().anyMatch(side -> isNew(seen, side)))
                .toList();
        int from = returnTo == Crossroad.LATEST ? crossroads.size() - 1 : 0;
        driveTo(crossroads.subList(from, crossroads.size()));
      }
    }
    return moves.toString();
  }

  private void driveTo(List<Cell> targets) {
    Map<Cell, Integer> distances = new HashMap<>();
    targets.forEach(target -> distances.put(target, 0));
    var queue = new ArrayList<>(targets);
    for (int i = 0; i < queue.size(); i++) {
      var from = queue.get(i);
      for (var side : Heading.ALL) {
        var next = from.next(side);
        if (isOpen(from, side) && visited.contains(next) && !distances.containsKey(next)) {
          distances.put(next, distances.get(from) + 1);
          queue.add(next);
        }
      }
    }
    while (!targets.contains(cell)) {
      move(
          Direction.TIE_ORDER.stream()
              .map(heading::turned)
              .filter(side -> isOpen(cell, side) && distances.containsKey(cell.next(side)))
              .min(Comparator.comparing(side -> distances.get(cell.next(side))))
              .orElseThrow());
    }
  }

  private void move(Heading side) {
    heading = side;
    cell = cell.next(side);
    moves.append(side.letter());
  }

  private boolean isNew(Cell from, Heading side) {
    return isOpen(from, side) && !visited.contains(from.next(side));
  }

  private boolean isOpen(Cell from, Heading side) {
    return !maze.hasWall(from.x(), from.y(), side);
  }
}
