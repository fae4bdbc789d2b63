package org.micromouse.runtime.engine;

import java.util.Arrays;
import org.micromouse.runtime.grid.Numbers;

/** Counts moves, visits and passages driven. */
final class Odometer {
  int moves;
  int movesBeforePhase;

  /** Grows whenever a counter that the strategy reads does. */
  long changes;

  private final Grid grid;
  private final byte[] visits;
  private final byte[] driven;
  private boolean readsMoves;
  private boolean readsVisits;
  private boolean readsDriven;

  Odometer(Grid grid) {
    this.grid = grid;
    visits = new byte[grid.indexLimit()];
    driven = new byte[grid.indexLimit() * 2];
  }

  /** Counters that no strategy reads are not kept, but for the moves. */
  void keep(Counter counter) {
    readsMoves |= counter == Counter.MOVES;
    readsVisits |= counter == Counter.VISITS;
    readsDriven |= counter == Counter.DRIVEN;
  }

  void reset() {
    moves = 0;
    movesBeforePhase = 0;
    Arrays.fill(visits, (byte) 0);
    Arrays.fill(driven, (byte) 0);
  }

  void copyFrom(Odometer other) {
    moves = other.moves;
    movesBeforePhase = other.movesBeforePhase;
    System.arraycopy(other.visits, 0, visits, 0, visits.length);
    System.arraycopy(other.driven, 0, driven, 0, driven.length);
  }

  void enter(int cell) {
    if (readsVisits) {
      increment(visits, cell);
    }
  }

  void drive(int from, int heading) {
    moves++;
    if (readsMoves) {
      changes++;
    }
    if (readsDriven) {
      increment(driven, passage(from, heading));
    }
    enter(grid.next(from, heading));
  }

  int visits(int cell) {
    return Byte.toUnsignedInt(visits[cell]);
  }

  int driven(int cell, int heading) {
    return Byte.toUnsignedInt(driven[passage(cell, heading)]);
  }

  private int passage(int cell, int heading) {
    return Math.min(cell, grid.next(cell, heading)) * 2 + (heading & 1);
  }

  private void increment(byte[] counts, int index) {
    if (Byte.toUnsignedInt(counts[index]) < Numbers.MAX_COUNT) {
      counts[index]++;
      changes++;
    }
  }
}
