package org.micromouse.runtime.engine.contours;

import java.util.Arrays;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.Region;
import org.micromouse.runtime.grid.Numbers;

/** |dx| + |dy| to the nearest cell of a region, worked out once for every cell. */
public final class Manhattan {
  private final Pose pose;
  private final int[] distances;

  public Manhattan(Pose pose, Region target) {
    this.pose = pose;
    Grid grid = target.grid();
    distances = new int[grid.indexLimit()];
    Arrays.fill(distances, Numbers.UNREACHABLE);
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        int cell = grid.index(x, y);
        distances[cell] = target.contains(cell) ? 0 : distances[cell];
        relax(grid, cell, Grid.SOUTH, Grid.WEST);
      }
    }
    for (int y = grid.height() - 1; y >= 0; y--) {
      for (int x = grid.width() - 1; x >= 0; x--) {
        relax(grid, grid.index(x, y), Grid.NORTH, Grid.EAST);
      }
    }
  }

  /** From the mouse's own cell. */
  public int here() {
    return distances[pose.cell()];
  }

  /** From the cell beyond a single way. */
  public int beyond(int way) {
    return distances[pose.beyond(way)];
  }

  private void relax(Grid grid, int cell, int... headings) {
    for (int heading : headings) {
      if ((grid.innerSides(cell) & 1 << heading) != 0) {
        distances[cell] = Math.min(distances[cell], distances[grid.next(cell, heading)] + 1);
      }
    }
  }
}
