package org.micromouse.runtime.engine.state;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.grid.Numbers;

/** Counts moves, visits and passages driven. */
public final class Counters {
  private final Grid grid;
  private final byte[] visits;
  private final byte[] driven;
  private int moves;
  private int movesBeforePhase;
  private int turnSum;
  private long changes;
  private final Set<Counter> kept = EnumSet.noneOf(Counter.class);
  private boolean readsMoves;
  private boolean readsVisits;
  private boolean readsDriven;

  Counters(Grid grid) {
    this.grid = grid;
    visits = new byte[grid.indexLimit()];
    driven = new byte[grid.indexLimit() * 2];
  }

  /** Starts keeping a counter that the strategy reads. Moves are always counted. */
  public void keep(Counter counter) {
    kept.add(counter);
    // The sum of turns, the clock and the switches may differ after any move.
    readsMoves |=
        switch (counter) {
          case MOVES, TURNS, CLOCK, SWITCHES -> true;
          case VISITS, DRIVEN, RUNS -> false;
        };
    readsVisits |= counter == Counter.VISITS;
    readsDriven |= counter == Counter.DRIVEN;
  }

  public boolean keeps(Counter counter) {
    return kept.contains(counter);
  }

  public void reset() {
    moves = 0;
    movesBeforePhase = 0;
    turnSum = 0;
    if (readsVisits || readsDriven) {
      Arrays.fill(visits, (byte) 0);
      Arrays.fill(driven, (byte) 0);
    }
  }

  void copyFrom(Counters other) {
    moves = other.moves;
    movesBeforePhase = other.movesBeforePhase;
    turnSum = other.turnSum;
    System.arraycopy(other.visits, 0, visits, 0, visits.length);
    System.arraycopy(other.driven, 0, driven, 0, driven.length);
  }

  public int moves() {
    return moves;
  }

  public int phaseMoves() {
    return moves - movesBeforePhase;
  }

  /** The quarter turns to the right less those to the left; turning round is two to the right. */
  public int turnSum() {
    return turnSum;
  }

  public void turn(int way) {
    // Front, right, back and left give 0, 1, 2 and -1, with no branch for the processor to guess.
    turnSum += (Integer.numberOfTrailingZeros(way) + 1 & 3) - 1;
  }

  /** The mouse has been put down at the start. */
  public void putDown() {
    turnSum = 0;
    enter(grid.start());
  }

  /** Grows whenever a counter that the strategy reads does. */
  long changes() {
    return changes;
  }

  public void beginPhase() {
    movesBeforePhase = moves;
  }

  /** Takes back moves that were counted in advance but never driven. */
  public void takeBackMoves(int count) {
    moves -= count;
  }

  public void enter(int cell) {
    if (readsVisits) {
      increment(visits, cell);
    }
  }

  public void drive(int from, int heading) {
    moves++;
    if (readsMoves) {
      changes++;
    }
    if (readsDriven) {
      increment(driven, passage(from, heading));
    }
    enter(grid.next(from, heading));
  }

  public int visits(int cell) {
    return Byte.toUnsignedInt(visits[cell]);
  }

  public int driven(int cell, int heading) {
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
