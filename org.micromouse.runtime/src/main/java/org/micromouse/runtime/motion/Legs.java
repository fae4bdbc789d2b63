package org.micromouse.runtime.motion;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;

/**
 * Turns a route of cells into motion commands. A lone corner is a smooth turn, and two to the same
 * side are a half turn. A longer run of corners is a diagonal, or else a search turn in each cell.
 */
public final class Legs {
  private final List<Heading> ways;
  private final boolean diagonals;
  private final TimedRoute route;

  /** The next cell, which is entered by the way with this index. */
  private int next;

  /** The half cells from the end of the last leg to the side by which that cell is entered. */
  private int lead = 1;

  private Legs(List<Heading> ways, boolean diagonals) {
    this.ways = ways;
    this.diagonals = diagonals;
    route = new TimedRoute(ways.size());
  }

  /** The legs from the middle of a cell along some ways: at least one, and none back. */
  public static TimedRoute along(
      Cell from, List<Heading> ways, boolean diagonals, MotionModel model) {
    Legs legs = new Legs(ways, diagonals);
    legs.route.begin(from.x(), from.y(), ways.get(0), 0);
    legs.addAll();
    legs.route.setTicks(new RouteTimetable(legs.route, model).ticks());
    return legs.route;
  }

  private void addAll() {
    while (true) {
      int steps = lead;
      for (; turnIn(0) == Direction.FRONT; next++) {
        steps += 2;
      }
      if (!isCorner(0)) {
        route.add(steps + 1, Turn.STOP, Direction.FRONT);
        return;
      }
      boolean isDouble = turnIn(1) == turnIn(0);
      lead = -1;
      if (steps > 0 && !isCorner(isDouble ? 2 : 1)) {
        add(steps - 1, isDouble ? Turn.SMOOTH_180 : Turn.SMOOTH_90, isDouble);
      } else if (diagonals) {
        add(steps - 1, isDouble ? Turn.IN_135 : Turn.IN_45, isDouble);
        addDiagonals();
      } else {
        add(steps, Turn.SEARCH_90, false);
        lead = 0;
      }
    }
  }

  private void addDiagonals() {
    boolean goesOn;
    do {
      int steps = 0;
      for (; isCorner(1) && turnIn(1) != turnIn(0); next++) {
        steps++;
      }
      boolean isDouble = isCorner(1);
      goesOn = isDouble && isCorner(2);
      add(steps, goesOn ? Turn.DIAGONAL_90 : isDouble ? Turn.OUT_135 : Turn.OUT_45, isDouble);
    } while (goesOn);
  }

  private void add(int steps, Turn turn, boolean takesTwoCells) {
    route.add(steps, turn, turnIn(0) == Direction.LEFT ? Direction.LEFT : Direction.RIGHT);
    next += takesTwoCells ? 2 : 1;
  }

  private boolean isCorner(int ahead) {
    return turnIn(ahead) != null && turnIn(ahead) != Direction.FRONT;
  }

  /** The turn so many cells beyond the next; null from the last cell on. */
  private @Nullable Direction turnIn(int ahead) {
    int way = next + ahead;
    return way + 1 < ways.size()
        ? Direction.of((ways.get(way + 1).index() - ways.get(way).index()) & 3)
        : null;
  }
}
