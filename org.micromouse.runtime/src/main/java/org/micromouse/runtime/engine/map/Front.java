package org.micromouse.runtime.engine.map;

import java.util.Arrays;

/** Cells that move on together. They lie in a few rows, so a step looks only at those. */
public final class Front {
  private final Grid grid;
  private final long[] cells;

  // The first and the last word that may hold a cell.
  private int low;
  private int high;

  public Front(Grid grid) {
    this.grid = grid;
    cells = grid.newPlane();
  }

  public void beginAt(int cell) {
    Arrays.fill(cells, 0);
    low = cell >> 6;
    high = low;
    cells[low] = 1L << cell;
  }

  /**
   * Moves one passage on, keeps the cells in the plane beginning at {@code base}, and adds them to
   * a set.
   *
   * @return whether any cell is left
   */
  public boolean stepInto(long[] planes, int base, Edges passages, CellSet passed) {
    passed.version++;
    if (grid.stride() == 16 && grid.words() == 4) {
      // With constants, the JIT compiler unrolls the loop for a classic maze.
      return step(planes, base, passages, passed.bits, 16, 1, 4);
    }
    low = Math.max(1, low - 1);
    high = Math.min(grid.words(), high + 1);
    if (!step(planes, base, passages, passed.bits, grid.stride(), low, high)) {
      return false;
    }
    while (cells[low] == 0) {
      low++;
    }
    while (cells[high] == 0) {
      high--;
    }
    return true;
  }

  private boolean step(
      long[] planes, int base, Edges passages, long[] passed, int stride, int first, int last) {
    long[] front = cells;
    long[] east = passages.east;
    long[] north = passages.north;
    long any = 0;
    long risingFromBelow = 0;
    long here = front[first];
    for (int word = first; word <= last; word++) {
      long above = front[word + 1];
      long kept =
          planes[base + word]
              & Grid.reached(risingFromBelow, here, above, east[word], north[word], stride);
      risingFromBelow = here & north[word];
      front[word] = kept;
      passed[word] |= kept;
      any |= kept;
      here = above;
    }
    return any != 0;
  }
}
