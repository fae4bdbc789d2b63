package org.micromouse.runtime.motion;

import static org.micromouse.runtime.motion.Exits.LEFT;
import static org.micromouse.runtime.motion.Exits.RIGHT;
import static org.micromouse.runtime.motion.Exits.WALL;
import static org.micromouse.runtime.motion.Exits.cellOf;
import static org.micromouse.runtime.motion.Exits.turned;

import java.util.Arrays;

/**
 * The least time to a target from the beginning of each turn. A route takes as long backwards as
 * forwards, so this drives out from the targets toward the robot, by A*. A <i>state</i> is a turn
 * that has just ended, with the {@link Exits exit} that is passage 0 of the next leg. A state or a
 * straight is dropped where it {@link LegTimes lags} behind another for certain.
 *
 * <p>The estimates of A* are the exact times of an earlier flood the other way. New walls can only
 * make them too low, which keeps A* exact but slows it. They are renewed once the searches since
 * the last renewal have cost as much as a renewal does.
 */
final class RouteTimes {
  static final int NEVER = Integer.MAX_VALUE;

  /** Each exit has so many slots: for its states, and for the least lag of any robot there. */
  private static final int SLOTS = 16;

  private static final int STATES_PER_EXIT = 11;

  /** Makes a bucket of the queue about a thirtieth of the time for a cell. */
  private static final int BUCKETS_PER_EXIT = 8;

  private static final int SMOOTH_90 = 0;
  private static final int SMOOTH_180 = 1;
  private static final int OUT_45 = 2;
  private static final int OUT_135 = 3;
  private static final int SEARCH_90 = 4;
  private static final int STRAIGHT_LAG = 5;

  /** On a diagonal. Add 2 if the next corner is to the left. */
  private static final int IN_45 = 8;

  private static final int IN_135 = 9;
  private static final int DIAGONAL_90 = 12;
  private static final int DIAGONAL_LAG = 13;

  private static final int[] SLOT_OF_TURN = {
    -1, SMOOTH_90, SMOOTH_180, IN_45, IN_135, SEARCH_90, OUT_45, OUT_135, DIAGONAL_90
  };

  private final Exits exits;
  private final int[] into;
  private final int height;
  private final int[] estimates;
  private final int[] times;
  private final StateQueue queue;
  private final int[] firstRows = new int[SLOTS];
  private final int[] turnTicks = new int[Turn.COUNT];

  /** The slots that are not NEVER. */
  private final int[] used;

  private LegTimes legs;
  private int[] table;
  private int usedCount;
  private int origin;
  private int best;
  private boolean estimating;
  private boolean hasEstimates;

  /** How many more states may be taken from the queue before the estimates are renewed. */
  private int credit;

  RouteTimes(Exits exits, int height, LegTimes legs) {
    this.exits = exits;
    this.height = height;
    this.legs = legs;
    into = exits.into;
    table = legs.table();
    times = new int[into.length * SLOTS];
    Arrays.fill(times, NEVER);
    estimates = new int[times.length];
    used = new int[times.length];
    queue = new StateQueue(times.length, into.length * BUCKETS_PER_EXIT);
    setLegs(legs);
  }

  void setLegs(LegTimes other) {
    legs = other;
    table = legs.table();
    dropEstimates();
    for (int index = 1; index < Turn.COUNT; index++) {
      Turn turn = Turn.of(index);
      turnTicks[index] = legs.model().turnTicks(turn);
      firstRows[slot(turn, RIGHT)] = legs.row(turn, 0);
      firstRows[slot(turn, LEFT)] = legs.row(turn, 0);
    }
  }

  /** Call this when a passage has opened. */
  void dropEstimates() {
    origin = WALL;
  }

  int stateCount() {
    return into.length * STATES_PER_EXIT;
  }

  /**
   * The least time from a cell's middle, or NEVER. Afterwards the times along every quickest route
   * are exact.
   */
  int flood(PassageMap map, int cell) {
    if (cell != origin) {
      origin = cell;
      hasEstimates = false;
      credit = map.mayGainWalls() ? -1 : 0;
    }
    if (credit < 0) {
      estimate();
    }
    begin();
    for (int y = 0; y < height; y++) {
      for (long rest = map.targets(y); rest != 0; rest &= rest - 1) {
        leave(exits.cell(Long.numberOfTrailingZeros(rest), y));
      }
    }
    credit -= spread();
    return best > legs.longestRoute() ? NEVER : best;
  }

  /**
   * The time left for a robot that begins a turn at this exit, to the better side; or NEVER.
   *
   * @param side on a diagonal, that of the corner beyond the exit
   */
  int timeFrom(int exit, Turn turn, int side) {
    return times[reversedState(exit, turn, side)];
  }

  private void estimate() {
    estimating = true;
    hasEstimates = false;
    Arrays.fill(estimates, NEVER);
    begin();
    leave(origin);
    credit = spread();
    estimating = false;
    hasEstimates = true;
  }

  private void begin() {
    best = legs.longestRoute() + 1;
    while (usedCount > 0) {
      times[used[--usedCount]] = NEVER;
    }
    queue.clear(best);
  }

  /** Returns the number of states taken. */
  private int spread() {
    int count = 0;
    for (int state = queue.take(best); state != StateQueue.NONE; state = queue.take(best)) {
      count++;
      int exit = state / SLOTS;
      int slot = state % SLOTS;
      if (slot > STRAIGHT_LAG) {
        driveDiagonal(exit, (slot & 2) == 0 ? RIGHT : LEFT, firstRows[slot], times[state]);
      } else if (slot == SEARCH_90) {
        driveFromSide(exit, firstRows[slot], times[state]);
      } else {
        driveStraight(exit, firstRows[slot], times[state]);
      }
    }
    return count;
  }

  private void leave(int cell) {
    for (int heading = 0; heading < 4; heading++) {
      driveStraight(cell + heading, legs.row(Turn.STOP, 0), 0);
    }
  }

  /** After a tight turn, it is too late for any but another in the first cell. */
  private void driveFromSide(int exit, int row, int time) {
    if (time + table[row + LegTimes.LEAST_LAG] > times[exit * SLOTS + STRAIGHT_LAG]) {
      return;
    }
    int cell = into[exit];
    int turnedAt = time + table[row + Turn.SEARCH_90.index()];
    if (estimating) {
      noteEstimate(exit, Turn.SEARCH_90, RIGHT, row, time);
    }
    for (int side = RIGHT; side <= LEFT; side += 2) {
      if (into[turned(cell, exit, side)] != WALL) {
        reach(turned(cell, exit, side), SEARCH_90, STRAIGHT_LAG, turnedAt);
      }
    }
    driveStraight(turned(cell, exit, 0), row + LegTimes.ROW, time);
  }

  private void driveStraight(int first, int firstRow, int time) {
    int exit = first;
    for (int row = firstRow; keepsUp(exit * SLOTS + STRAIGHT_LAG, row, time); row += LegTimes.ROW) {
      if (cellOf(exit) == origin && !estimating) {
        best = Math.min(best, time + table[row + Turn.STOP.index()]);
      }
      int cell = into[exit];
      if (cell == WALL) {
        return;
      }
      if (estimating) {
        noteEstimate(exit, Turn.SMOOTH_90, RIGHT, row, time);
        noteEstimate(exit, Turn.SMOOTH_180, RIGHT, row, time);
        noteEstimate(exit, Turn.IN_45, RIGHT, row, time);
        noteEstimate(exit, Turn.IN_135, RIGHT, row, time);
        noteEstimate(exit, Turn.SEARCH_90, RIGHT, row, time);
      }
      for (int side = RIGHT; side <= LEFT; side += 2) {
        int corner = turned(cell, exit, side);
        if (into[corner] != WALL) {
          turnOffStraight(corner, side, row, time);
        }
      }
      exit = turned(cell, exit, 0);
    }
  }

  private void turnOffStraight(int corner, int side, int row, int time) {
    reach(corner, SEARCH_90, STRAIGHT_LAG, time + table[row + Turn.SEARCH_90.index()]);
    reachMiddle(corner, SMOOTH_90, time + table[row + Turn.SMOOTH_90.index()]);
    reachDiagonal(corner, side ^ 2, IN_45, time + table[row + Turn.IN_45.index()]);
    int second = turned(into[corner], corner, side);
    if (into[second] != WALL) {
      reachMiddle(second, SMOOTH_180, time + table[row + Turn.SMOOTH_180.index()]);
      reachDiagonal(second, side ^ 2, IN_135, time + table[row + Turn.IN_135.index()]);
    }
  }

  /** A diagonal is corners to either side in turn. */
  private void driveDiagonal(int first, int firstSide, int firstRow, int time) {
    int exit = first;
    int side = firstSide;
    for (int row = firstRow; ; row += LegTimes.ROW) {
      int corner = turned(into[exit], exit, side);
      if (into[corner] == WALL || !keepsUp(exit * SLOTS + DIAGONAL_LAG + side - 1, row, time)) {
        return;
      }
      if (estimating) {
        noteEstimate(exit, Turn.OUT_45, side, row, time);
        noteEstimate(exit, Turn.OUT_135, side, row, time);
        noteEstimate(exit, Turn.DIAGONAL_90, side, row, time);
      }
      reachMiddle(corner, OUT_45, time + table[row + Turn.OUT_45.index()]);
      int second = turned(into[corner], corner, side);
      if (into[second] != WALL) {
        reachMiddle(second, OUT_135, time + table[row + Turn.OUT_135.index()]);
        reachDiagonal(second, side ^ 2, DIAGONAL_90, time + table[row + Turn.DIAGONAL_90.index()]);
      }
      exit = corner;
      side ^= 2;
    }
  }

  /** Whether a robot may still be the best at an exit. If so, others must keep up with it. */
  private boolean keepsUp(int lag, int row, int time) {
    if (time + table[row + LegTimes.LEAST_LAG] > times[lag]) {
      return false;
    }
    lower(lag, time + table[row + LegTimes.MOST_LAG]);
    return true;
  }

  /** A turn ends in the middle of the cell beyond a corner. */
  private void reachMiddle(int corner, int slot, int time) {
    int exit = turned(into[corner], corner, 0);
    if (into[exit] != WALL || cellOf(exit) == origin) {
      reach(exit, slot, STRAIGHT_LAG, time);
    }
  }

  private void reachDiagonal(int exit, int side, int slot, int time) {
    if (into[turned(into[exit], exit, side)] != WALL) {
      reach(exit, slot + side - 1, DIAGONAL_LAG + side - 1, time);
    }
  }

  private void reach(int exit, int slot, int lagSlot, int time) {
    int state = exit * SLOTS + slot;
    if (time < times[state]
        && time + table[firstRows[slot] + LegTimes.LEAST_LAG] <= times[exit * SLOTS + lagSlot]) {
      int estimate = hasEstimates ? estimates[state] : 0;
      if (estimate <= best - time) {
        lower(state, time);
        if (slot != SEARCH_90) {
          lower(exit * SLOTS + lagSlot, time + table[firstRows[slot] + LegTimes.MOST_LAG]);
        }
        queue.offer(state, time + estimate);
      }
    }
  }

  private void lower(int slot, int time) {
    if (times[slot] == NEVER) {
      used[usedCount++] = slot;
    }
    times[slot] = Math.min(times[slot], time);
  }

  private void noteEstimate(int exit, Turn turn, int side, int row, int time) {
    int state = reversedState(exit, turn, side);
    estimates[state] =
        Math.min(estimates[state], time + table[row + turn.index()] - turnTicks[turn.index()]);
  }

  /** The state of a robot that has driven the turn which begins here the other way. */
  private int reversedState(int exit, Turn turn, int side) {
    boolean beginsInMiddle = turn != Turn.SEARCH_90 && !turn.startsOnDiagonal();
    int back = turned(beginsInMiddle ? cellOf(exit) : into[exit], exit, 2);
    return back * SLOTS + slot(turn.reversed(), side);
  }

  private static int slot(Turn turn, int side) {
    return SLOT_OF_TURN[turn.index()] + (turn.endsOnDiagonal() ? side - 1 : 0);
  }
}
