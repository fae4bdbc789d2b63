package org.micromouse.runtime.engine;

/** A set of the edges between cells. Each is stored once, with its western or southern cell. */
final class Edges {
  final long[] east;
  final long[] north;

  Edges(Grid grid) {
    east = grid.newPlane();
    north = grid.newPlane();
  }

  void add(int cell, int neighbour, int heading) {
    int owner = Math.min(cell, neighbour);
    plane(heading)[owner >> 6] |= 1L << owner;
  }

  void remove(int cell, int neighbour, int heading) {
    int owner = Math.min(cell, neighbour);
    plane(heading)[owner >> 6] &= ~(1L << owner);
  }

  void copyFrom(Edges other) {
    System.arraycopy(other.east, 0, east, 0, east.length);
    System.arraycopy(other.north, 0, north, 0, north.length);
  }

  private long[] plane(int heading) {
    return (heading & 1) == 0 ? north : east;
  }
}
