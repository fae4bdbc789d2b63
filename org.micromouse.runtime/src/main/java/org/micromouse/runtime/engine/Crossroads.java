package org.micromouse.runtime.engine;

import org.micromouse.runtime.grid.Passages;

/** The visited cells that still have an open way into an unvisited one. */
final class Crossroads extends CellSet {
  private final WallMap map;
  private final long[] besideUnvisited;

  /** Visited cells in the order of discovery, less those at the end that had no new way left. */
  private final int[] discovered;

  private int count;
  private long seenMap = -1;

  Crossroads(WallMap map) {
    super(map.grid);
    this.map = map;
    besideUnvisited = grid.newPlane();
    discovered = new int[grid.cellCount()];
  }

  void discover(int cell) {
    discovered[count++] = cell;
  }

  void forgetOrder() {
    count = 0;
  }

  /** The compass bits of a cell's open ways into unvisited cells. */
  int newSides(int cell) {
    return map.openSides(cell) & map.unvisited.neighboursOf(cell);
  }

  /**
   * The most recently discovered crossroad, or {@link Grid#NO_CELL}. Where a correction or a saved
   * map has left the order unknown, it is the first by row and column.
   */
  int latest() {
    for (; count > 0; count--) {
      int cell = discovered[count - 1];
      if (newSides(cell) != 0 && !map.sealed.contains(cell)) {
        return cell;
      }
    }
    refresh();
    return first();
  }

  @Override
  void refresh() {
    if (seenMap == map.version) {
      return;
    }
    seenMap = map.version;
    grid.step(map.unvisited.bits, besideUnvisited, map.edges(Passages.KNOWN));
    for (int word = 1; word <= grid.words; word++) {
      setWord(word, besideUnvisited[word] & map.visited.bits[word] & ~map.sealed.bits[word]);
    }
  }
}
