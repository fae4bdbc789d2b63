package org.micromouse.runtime.engine.map;

import java.util.Arrays;

/** A set of cells that a strategy can aim at or ask about. */
public class CellSet {
  final long[] bits;
  long version;
  private final Grid grid;

  public CellSet(Grid grid) {
    this.grid = grid;
    bits = grid.newPlane();
  }

  public final Grid grid() {
    return grid;
  }

  /** Grows with each change, so that a contour knows when its target has moved. */
  public final long version() {
    return version;
  }

  /** Brings a set that follows the map up to date. */
  public void refresh() {}

  public final boolean contains(int cell) {
    return Grid.bit(bits, 0, cell) != 0;
  }

  /** The compass bits of the cell's neighbours in this set, whatever walls lie between. */
  public final int neighboursOf(int cell) {
    return grid.neighboursIn(bits, 0, cell);
  }

  public final void add(int cell) {
    bits[cell >> 6] |= 1L << cell;
    version++;
  }

  final void remove(int cell) {
    bits[cell >> 6] &= ~(1L << cell);
    version++;
  }

  public final void clear() {
    Arrays.fill(bits, 0);
    version++;
  }

  /** The members in one word of the {@link Grid}'s numbering. */
  public final long word(int word) {
    return bits[word];
  }

  /** The members in a row, as a bit for each x. */
  public final long row(int y) {
    return grid.row(bits, y);
  }

  /** Writes the members into the first plane of an array. */
  public final void copyWordsTo(long[] planes) {
    System.arraycopy(bits, 1, planes, 1, grid.words());
  }

  public final void setWord(int word, long cells) {
    if (bits[word] != cells) {
      bits[word] = cells;
      version++;
    }
  }

  public final void copyFrom(CellSet other) {
    System.arraycopy(other.bits, 0, bits, 0, bits.length);
    version++;
  }

  public final int size() {
    int size = 0;
    for (long word : bits) {
      size += Long.bitCount(word);
    }
    return size;
  }

  /** The lowest member, or {@link Grid#NO_CELL}. */
  public final int first() {
    return after(0);
  }

  /** The lowest member above the cell, or {@link Grid#NO_CELL}. */
  public final int after(int cell) {
    int word = cell >> 6;
    long rest = bits[word] & (-2L << cell);
    while (rest == 0) {
      if (++word == bits.length) {
        return Grid.NO_CELL;
      }
      rest = bits[word];
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
  }
}
