package org.micromouse.runtime.engine;

import org.micromouse.runtime.grid.Ways;

/** Where the mouse is and which way it points. */
final class Pose {
  private final Grid grid;
  int cell;
  int heading;

  Pose(Grid grid) {
    this.grid = grid;
    toStart();
  }

  void toStart() {
    cell = grid.start;
    heading = grid.layout.heading().index();
  }

  /** The compass heading of a single way. */
  int headingOf(int way) {
    return (heading + Integer.numberOfTrailingZeros(way)) & 3;
  }

  /** The cell that a single way leads to. */
  int beyond(int way) {
    return grid.next(cell, headingOf(way));
  }

  int ways(int compassBits) {
    return Ways.fromCompass(compassBits, heading);
  }

  int compassBits(int ways) {
    return Ways.fromCompass(ways, -heading & 3);
  }
}
