package org.micromouse.runtime.engine.contours;

import org.micromouse.runtime.engine.map.MapOracle;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;

/** Lets a benchmark flood a fully known maze from scratch, again and again. */
public final class WholeContour {
  private final LayeredContour contour;
  private final int[] values;

  public WholeContour(Maze maze) {
    var state = new MouseState(maze.layout());
    for (var cell : new MapOracle(state.map()).cells()) {
      state.map().record(state.grid().index(cell), Ways.ANY, maze.walls(cell.x(), cell.y()));
    }
    contour = state.toGoal();
    values = new int[state.grid().cellCount()];
  }

  /** Floods until no cell is left. */
  public int flood() {
    contour.invalidate();
    return contour.floodWhole();
  }

  /** Floods, then writes out every cell's value. */
  public int[] values() {
    contour.invalidate();
    contour.writeValues(values);
    return values;
  }
}
