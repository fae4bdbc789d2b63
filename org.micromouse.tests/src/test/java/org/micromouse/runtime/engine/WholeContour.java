package org.micromouse.runtime.engine;

import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;

/** Lets a benchmark flood a fully known maze from scratch, again and again. */
public final class WholeContour {
  private final Contour contour;
  private final int[] values;

  public WholeContour(Maze maze) {
    var situation = new Situation(maze.layout());
    for (var cell : new MapOracle(situation.map).cells()) {
      situation.map.record(situation.grid.index(cell), Ways.ANY, maze.walls(cell.x(), cell.y()));
    }
    contour = situation.flood("toGoal", situation.goal(), Passages.POSSIBLE, 0);
    values = new int[situation.grid.cellCount()];
  }

  /** Floods until no cell is left, by asking for one that lies outside the maze. */
  public int flood() {
    contour.discard();
    return contour.valueOf(Grid.OUTSIDE);
  }

  /** Floods, then writes out every cell's value. */
  public int[] values() {
    contour.discard();
    contour.writeValues(values);
    return values;
  }
}
