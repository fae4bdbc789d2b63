package org.micromouse.runtime.engine.map;

import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** What the mouse knows of the maze, for reading only. */
public interface MapView {
  Layout layout();

  WallState wallAt(int x, int y, Heading side);

  /** Whether the mouse has read the walls in the cell. */
  boolean isVisited(int x, int y);

  /** Whether the cell lies behind a virtual wall. */
  boolean isSealed(int x, int y);

  int visitedCount();

  /** Grows with each change of the map. */
  long version();
}
