package org.micromouse.runtime.engine;

import java.util.Arrays;

/** A set of cells that a strategy can aim at or ask about. */
public class CellSet {
  final Grid grid;
  final long[] bits;

  /** Grows with each change, so that a contour knows when its target has moved. */
  long version;

  CellSet(Grid grid) {
    this.grid = grid;
    bits = grid.newPlane();
  }

  /** Brings a set that follows the map up to date. */
  void refresh() {}

  final boolean contains(int cell) {
    return Grid.bit(bits, 0, cell) != 0;
  }

  /** The compass bits of the cell's neighbours in this set, whatever walls lie between. */
  final int neighboursOf(int cell) {
    return grid.neighboursIn(bits, 0, cell);
  }

  final void add(int cell) {
    bits[cell >> 6] |= 1L << cell;
    version++;
  }

  final void remove(int cell) {
    bits[cell >> 6] &= ~(1L << cell);
    version++;
  }

  final void clear() {
    Arrays.fill(bits, 0);
    version++;
  }

  final void setWord(int word, long cells) {
    if (bits[word] != cells) {
      bits[word] = cells;
      version++;
    }
  }

  final void copyFrom(CellSet other) {
    System.arraycopy(other.bits, 0, bits, 0, bits.length);
    version++;
  }

  final int size() {
    int size = 0;
    for (long word : bits) {
      size += Long.bitCount(word);
    }
    return size;
  }

  /** The lowest member, or {@link Grid#NO_CELL}. */
  final int first() {
    return after(0);
  }

  /** The lowest member above the cell, or {@link Grid#NO_CELL}. */
  final int after(int cell) {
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
