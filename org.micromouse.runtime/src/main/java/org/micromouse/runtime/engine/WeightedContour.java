package org.micromouse.runtime.engine;

import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;

/**
 * A contour with a turn weight, exact for each state: a cell with a heading. A step has one of only
 * two costs, so two cursors over the settled states do the work of Dijkstra's priority queue.
 */
final class WeightedContour extends Contour {
  private static final int UNSETTLED = 0;
  private static final int NEVER = Integer.MAX_VALUE;

  /** By state: four times the cell plus the heading. */
  private final int[] values;

  /** The settled states, lowest value first. */
  private final int[] settled;

  private int count;
  private int straightCursor;
  private int turnCursor;

  WeightedContour(WallMap map, Pose pose, CellSet target, Passages through, int turnWeight) {
    super(map, pose, target, through, turnWeight);
    values = new int[grid.indexLimit() * 4];
    settled = new int[grid.cellCount() * 4];
  }

  @Override
  int valueOf(int cell) {
    synchronize();
    while (leastSettled(cell) == NEVER) {
      if (!advance()) {
        return Numbers.UNREACHABLE;
      }
    }
    return leastSettled(cell);
  }

  @Override
  int valueFacing(int cell, int heading) {
    synchronize();
    int state = cell * 4 + heading;
    while (values[state] == UNSETTLED) {
      if (!advance()) {
        return Numbers.UNREACHABLE;
      }
    }
    return values[state];
  }

  @Override
  void startAtTarget() {
    keepUpTo(0);
    for (int cell = target.first(); cell != Grid.NO_CELL; cell = target.after(cell)) {
      settleEveryHeading(cell, 1);
    }
  }

  @Override
  void edgeClosed(int one, int other) {
    if (isStarted()) {
      keepUpTo(Math.min(leastSettled(one), leastSettled(other)));
    }
  }

  @Override
  void edgeOpened(int one, int other) {
    edgeClosed(one, other);
  }

  /** Follows the cheapest step not yet followed, backward; false if none is left. */
  private boolean advance() {
    int straight = straightCursor < count ? valueAtCursor(straightCursor) + 1 : NEVER;
    int turning = turnCursor < count ? valueAtCursor(turnCursor) + 1 + turnWeight : NEVER;
    if (turning == NEVER) {
      return false;
    }
    int state = settled[straight <= turning ? straightCursor++ : turnCursor++];
    int behind = Grid.opposite(state & 3);
    if ((map.sides(state >> 2, through) & 1 << behind) != 0) {
      int from = grid.next(state >> 2, behind);
      if (straight <= turning) {
        settle(from * 4 + (state & 3), straight);
      } else {
        settleEveryHeading(from, turning);
      }
    }
    return true;
  }

  private void keepUpTo(int value) {
    while (count > 0 && valueAtCursor(count - 1) > value) {
      values[settled[--count]] = UNSETTLED;
    }
    straightCursor = rewound(straightCursor, value - 1);
    turnCursor = rewound(turnCursor, value - 1 - turnWeight);
  }

  private int rewound(int cursor, int value) {
    int back = Math.min(cursor, count);
    while (back > 0 && valueAtCursor(back - 1) > value) {
      back--;
    }
    return back;
  }

  private void settleEveryHeading(int cell, int value) {
    for (int state = cell * 4; state < cell * 4 + 4; state++) {
      settle(state, value);
    }
  }

  private void settle(int state, int value) {
    if (values[state] == UNSETTLED) {
      values[state] = value;
      settled[count++] = state;
    }
  }

  private int leastSettled(int cell) {
    int least = NEVER;
    for (int state = cell * 4; state < cell * 4 + 4; state++) {
      if (values[state] != UNSETTLED) {
        least = Math.min(least, values[state]);
      }
    }
    return least;
  }

  private int valueAtCursor(int cursor) {
    return values[settled[cursor]];
  }
}
