package org.micromouse.runtime.engine.phases;

import java.util.Arrays;
import org.micromouse.runtime.engine.map.WallMap;

/**
 * The sides that were learnt in the last steps. A robot that crashes was often astray for some
 * cells before, so they may belong to other cells.
 */
public final class RecentWalls {
  /** The most steps that can be forgotten. */
  public static final int MAX_STEPS = 8;

  private final WallMap map;
  private final int[] cells = new int[MAX_STEPS];
  private final int[] sides = new int[MAX_STEPS];
  private int steps;
  private int next;

  RecentWalls(WallMap map) {
    this.map = map;
  }

  void keep(int stepCount) {
    steps = Math.max(0, Math.min(stepCount, MAX_STEPS));
    next = 0;
    trust();
  }

  void learnt(int cell, int newSides) {
    if (steps > 0) {
      cells[next] = cell;
      sides[next] = newSides;
      next = (next + 1) % steps;
    }
  }

  /** What has been learnt so far stays. */
  void trust() {
    if (steps > 0) {
      Arrays.fill(sides, 0);
    }
  }

  /** Makes those sides unknown again, and tells whether there were any. */
  boolean forget() {
    boolean hasForgotten = false;
    for (int step = 0; step < steps; step++) {
      for (int rest = sides[step]; rest != 0; rest &= rest - 1) {
        int heading = Integer.numberOfTrailingZeros(rest);
        map.forget(cells[step], heading);
        map.markUnvisited(cells[step]);
        map.markUnvisited(map.grid().next(cells[step], heading));
        hasForgotten = true;
      }
    }
    trust();
    return hasForgotten;
  }
}
