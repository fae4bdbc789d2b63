package org.micromouse.runtime.engine.contours;

import java.util.Arrays;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;

/**
 * A contour with a turn weight. Its values belong to <i>states</i>: a cell with a heading. Most
 * states cost one turn more than the best state of their cell, so only the cheaper ones are stored.
 * A step costs either 1 or 1 plus the weight, so two lists that are already in order, one of states
 * and one of cells, replace the priority queue of Dijkstra's algorithm.
 */
final class WeightedContour extends Contour {
  private static final int NEVER = Numbers.UNREACHABLE;

  /** By four times the cell plus the heading. */
  private final Settled states;

  private final Settled cells;

  WeightedContour(WallMap map, Pose pose, CellSet target, Passages through, int turnWeight) {
    super(map, pose, target, through, turnWeight);
    states = new Settled(grid.indexLimit() * 4, 1);
    cells = new Settled(grid.indexLimit(), 1 + turnWeight);
  }

  /**
   * A way whose cost equals the value of the mouse's own state is lowest, so there is no need to
   * flood as far as the other ways.
   */
  @Override
  public int lowest(int ways) {
    int here = here();
    int downhill = Ways.NONE;
    for (int rest = here == NEVER ? Ways.NONE : ways; rest != 0; rest &= rest - 1) {
      int way = rest & -rest;
      int turning = way == Ways.FRONT ? 0 : turnWeight;
      downhill |= bestSoFar(pose.beyond(way), pose.headingOf(way)) == here - 1 - turning ? way : 0;
    }
    return downhill != Ways.NONE ? downhill : super.lowest(ways);
  }

  @Override
  int valueOf(int cell) {
    synchronize();
    while (cells.values[cell] > nextValue()) {
      advance();
    }
    return cells.values[cell];
  }

  @Override
  int valueFacing(int cell, int heading) {
    synchronize();
    while (bestSoFar(cell, heading) > nextValue()) {
      advance();
    }
    return bestSoFar(cell, heading);
  }

  @Override
  void startAtTarget() {
    keepUpTo(0);
    for (int cell = target.first(); cell != Grid.NO_CELL; cell = target.after(cell)) {
      cells.add(cell, 1);
      for (int heading = 0; heading < 4; heading++) {
        states.add(cell * 4 + heading, 1);
      }
    }
  }

  /**
   * Only the two states that drive through the edge depend on it directly, so all lower values stay
   * right.
   */
  @Override
  void edgeClosed(int cell, int heading) {
    int back = grid.next(cell, heading) * 4 + Grid.opposite(heading);
    int firstAffected = Math.min(states.values[cell * 4 + heading], states.values[back]);
    if (firstAffected != NEVER) {
      keepUpTo(Math.max(1, firstAffected - 1));
    }
  }

  @Override
  void edgeOpened(int cell, int heading) {
    int nearer = Math.min(cells.values[cell], cells.values[grid.next(cell, heading)]);
    if (nearer != NEVER) {
      keepUpTo(nearer);
    }
  }

  private int bestSoFar(int cell, int heading) {
    int best = cells.values[cell];
    return best == NEVER ? NEVER : Math.min(states.values[cell * 4 + heading], best + turnWeight);
  }

  /** The least value that a step not yet followed can give. */
  private int nextValue() {
    return Math.min(states.nextValue(), cells.nextValue());
  }

  /** Extends the flood by all the steps that give the next value. */
  private void advance() {
    int value = nextValue();
    while (states.nextValue() == value) {
      int state = states.follow();
      int behind = Grid.opposite(state & 3);
      if ((map.sides(state >> 2, through) & 1 << behind) != 0) {
        comeFrom(state >> 2, behind, value);
      }
    }
    while (cells.nextValue() == value) {
      int cell = cells.follow();
      for (int sides = map.sides(cell, through); sides != 0; sides &= sides - 1) {
        comeFrom(cell, Integer.numberOfTrailingZeros(sides), value);
      }
    }
  }

  private void comeFrom(int cell, int side, int value) {
    int from = grid.next(cell, side);
    int state = from * 4 + Grid.opposite(side);
    int best = cells.values[from];
    if (best == NEVER) {
      cells.add(from, value);
      states.add(state, value);
    } else if (value < best + turnWeight && states.values[state] == NEVER) {
      states.add(state, value);
    }
  }

  private void keepUpTo(int value) {
    states.keepUpTo(value);
    cells.keepUpTo(value);
  }

  /**
   * States or cells with final values, lowest first, and a cursor at the first whose neighbours
   * have not been reached from it yet.
   */
  private static final class Settled {
    final int[] values;

    private final int stepCost;
    private final int[] order;

    /** For each item in order, the value that it gives its neighbours; after the last, NEVER. */
    private final int[] stepValues;

    private int count;
    private int followed;

    Settled(int size, int stepCost) {
      this.stepCost = stepCost;
      values = new int[size];
      order = new int[size];
      stepValues = new int[size + 1];
      Arrays.fill(values, NEVER);
      Arrays.fill(stepValues, NEVER);
    }

    void add(int item, int value) {
      values[item] = value;
      stepValues[count] = value + stepCost;
      order[count++] = item;
    }

    int nextValue() {
      return stepValues[followed];
    }

    int follow() {
      return order[followed++];
    }

    void keepUpTo(int value) {
      while (count > 0 && stepValues[count - 1] > value + stepCost) {
        values[order[--count]] = NEVER;
        stepValues[count] = NEVER;
      }
      followed = Math.min(followed, count);
      while (followed > 0 && stepValues[followed - 1] > value) {
        followed--;
      }
    }
  }
}
