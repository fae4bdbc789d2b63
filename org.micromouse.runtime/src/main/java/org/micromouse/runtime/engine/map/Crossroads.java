package org.micromouse.runtime.engine.map;

import org.micromouse.runtime.grid.Passages;

/** The visited cells that still have an open way into an unvisited one. */
public final class Crossroads extends CellSet {
  private final WallMap map;
  private final Grid grid;
  private final long[] besideUnvisited;

  /** Visited cells in the order of discovery. */
  private final int[] discovered;

  /**
   * The discovered cells that may still be crossroads. Cells without a new way are dropped from the
   * end; a correction of the map can give them one again, so it restores the whole list.
   */
  private final int[] candidates;

  private int discoveries;
  private int count;
  private long seenCorrections = -1;
  private long seenMap = -1;
  private long mapOfLatest = -1;
  private int latest;

  public Crossroads(WallMap map) {
    super(map.grid);
    this.map = map;
    grid = map.grid;
    besideUnvisited = grid.newPlane();
    discovered = new int[grid.cellCount()];
    candidates = new int[grid.cellCount()];
  }

  public void discover(int cell) {
    discovered[discoveries++] = cell;
    candidates[count++] = cell;
  }

  /**
   * Copies the order of discovery. Call it just after copying the map: that counts as a correction,
   * so {@link #latest} will rebuild the candidates.
   */
  public void copyOrderFrom(Crossroads other) {
    discoveries = other.discoveries;
    count = 0;
    System.arraycopy(other.discovered, 0, discovered, 0, discoveries);
  }

  public void forgetOrder() {
    discoveries = 0;
    count = 0;
    mapOfLatest = -1;
  }

  /** The compass bits of a cell's open ways into unvisited cells. */
  public int newSides(int cell) {
    return map.openSides(cell) & map.unvisited.neighboursOf(cell);
  }

  /**
   * The most recently discovered crossroad, or {@link Grid#NO_CELL}. Where a doubt or a saved map
   * has left the order unknown, it is the first by row and column.
   */
  public int latest() {
    if (mapOfLatest != map.version()) {
      mapOfLatest = map.version();
      latest = findLatest();
    }
    return latest;
  }

  /** Whether there is a crossroad. Mostly the mouse's own cell is one, which spares the search. */
  public boolean anyLeft(int here) {
    return (mapOfLatest != map.version() && newSides(here) != 0 && map.visited.contains(here))
        || latest() != Grid.NO_CELL;
  }

  private int findLatest() {
    if (seenCorrections != map.corrections()) {
      seenCorrections = map.corrections();
      count = discoveries;
      System.arraycopy(discovered, 0, candidates, 0, count);
    }
    for (; count > 0; count--) {
      int cell = candidates[count - 1];
      if (newSides(cell) != 0 && !map.sealed.contains(cell)) {
        return cell;
      }
    }
    refresh();
    return first();
  }

  @Override
  public void refresh() {
    if (seenMap == map.version()) {
      return;
    }
    seenMap = map.version();
    grid.step(map.unvisited, besideUnvisited, map.edges(Passages.KNOWN));
    for (int word = 1; word <= grid.words(); word++) {
      setWord(word, besideUnvisited[word] & map.visited.bits[word] & ~map.sealed.bits[word]);
    }
  }
}
