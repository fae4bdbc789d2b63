package org.micromouse.runtime.engine.map;

/** A set of the edges between cells. Each is stored once, with its western or southern cell. */
public final class Edges {
  final long[] east;
  final long[] north;

  public Edges(Grid grid) {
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

  /** Adds sides of a cell, or takes them out. */
  void flip(int cell, int sides, int stride) {
    north[cell >> 6] ^= (long) (sides & 1) << cell;
    // A row lies within one word.
    east[cell >> 6] ^= Long.rotateLeft((sides & 1 << Grid.EAST) | sides >> Grid.WEST, cell - 1);
    north[(cell - stride) >> 6] ^= (long) (sides >> Grid.SOUTH & 1) << (cell - stride);
  }

  /** Becomes those of some edges that join two cells, each of which is in one of two sets. */
  public void setToThoseWithin(Edges all, CellSet one, CellSet other) {
    int stride = one.grid().stride();
    for (int word = 1; word < east.length - 1; word++) {
      long cells = one.bits[word] | other.bits[word];
      long above = one.bits[word + 1] | other.bits[word + 1];
      east[word] = all.east[word] & cells & cells >>> 1;
      north[word] = all.north[word] & cells & Grid.rowDown(cells, above, stride);
    }
  }

  /** Becomes the edges that are in one set but not in another. */
  public void setToDifference(Edges kept, Edges removed) {
    for (int word = 0; word < east.length; word++) {
      east[word] = kept.east[word] & ~removed.east[word];
      north[word] = kept.north[word] & ~removed.north[word];
    }
  }

  /** The cells of a row whose northern edge is in the set, as a bit for each x. */
  public long northRow(Grid grid, int y) {
    return grid.row(north, y);
  }

  public long eastRow(Grid grid, int y) {
    return grid.row(east, y);
  }

  void copyFrom(Edges other) {
    System.arraycopy(other.east, 0, east, 0, east.length);
    System.arraycopy(other.north, 0, north, 0, north.length);
  }

  private long[] plane(int heading) {
    return (heading & 1) == 0 ? north : east;
  }
}
