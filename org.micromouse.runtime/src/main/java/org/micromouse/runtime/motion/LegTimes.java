package org.micromouse.runtime.motion;

/**
 * A robot's ticks for each leg, by the turn before it, the passage at which its own turn comes, and
 * that turn. Passages are counted along the straight from 0: the first ahead of a middle, or the
 * one that the turn before has ended in. A smooth turn or a stop comes in the middle before its
 * passage.
 *
 * <p>Robots that come to a passage by different straights differ in speed, so the earliest need not
 * be the best. Each is therefore compared with a standard robot over every way to go on: if the
 * most that one can lag behind it is less than the least that another does, the other can be
 * dropped.
 */
public final class LegTimes {
  /** What can end a straight, and what a diagonal, in the order that settles ties. */
  private static final Turn[] OFF_STRAIGHT = {
    Turn.STOP, Turn.SMOOTH_90, Turn.SMOOTH_180, Turn.IN_45, Turn.IN_135, Turn.SEARCH_90
  };

  private static final Turn[] OFF_DIAGONAL = {Turn.OUT_45, Turn.OUT_135, Turn.DIAGONAL_90};

  /** A row has a column for each turn, and these two. */
  static final int LEAST_LAG = 9;

  static final int MOST_LAG = 10;
  static final int ROW = 11;

  private final MotionModel model;
  private final int side;
  private final int[] ticks;
  private final int longestRoute;

  public LegTimes(Robot robot, int width, int height) {
    model = new MotionModel(robot, width, height);
    side = Math.max(width, height);
    ticks = new int[Turn.COUNT * 2 * side * ROW];
    for (Turn last : Turn.values()) {
      for (int passage = 0; passage < passages(last); passage++) {
        for (Turn turn : turnsAfter(last)) {
          int steps = steps(last, passage, turn);
          ticks[row(last, passage) + turn.index()] =
              steps < 0 ? 0 : model.straightTicks(last, steps, turn) + model.turnTicks(turn);
        }
      }
    }
    for (Turn last : Turn.values()) {
      for (int passage = 0; passage < passages(last); passage++) {
        findLags(last, passage);
      }
    }
    longestRoute = slowestCell() * width * height;
  }

  public MotionModel model() {
    return model;
  }

  /** No quickest route takes longer, as a plain sprint through every cell would not. */
  public int longestRoute() {
    return longestRoute;
  }

  /** How many passages a straight after this turn can come to, an outer wall included. */
  public int passages(Turn last) {
    return last.endsOnDiagonal() ? 2 * side - 1 : side;
  }

  /** The ticks of the straight and its turn; 0 if the turn would have had to begin earlier. */
  public int ticks(Turn last, int passage, Turn turn) {
    return ticks[row(last, passage) + turn.index()];
  }

  public int leastLag(Turn last, int passage) {
    return ticks[row(last, passage) + LEAST_LAG];
  }

  public int mostLag(Turn last, int passage) {
    return ticks[row(last, passage) + MOST_LAG];
  }

  /** The length of the straight; negative if the turn would have had to begin earlier. */
  static int steps(Turn last, int passage, Turn turn) {
    if (last.endsOnDiagonal()) {
      return passage;
    }
    return 2 * passage - (last == Turn.SEARCH_90 ? 1 : 0) + (turn == Turn.SEARCH_90 ? 1 : 0);
  }

  /** The caller must leave the array as it is. */
  public static Turn[] turnsAfter(Turn last) {
    return last.endsOnDiagonal() ? OFF_DIAGONAL : OFF_STRAIGHT;
  }

  int[] table() {
    return ticks;
  }

  int row(Turn last, int passage) {
    return (last.index() * 2 * side + passage) * ROW;
  }

  private int slowestCell() {
    int slowest = 0;
    for (Turn last : new Turn[] {Turn.STOP, Turn.SEARCH_90}) {
      for (int passage = 0; passage < side; passage++) {
        int turning = ticks(last, passage, Turn.SEARCH_90) / (passage + 1);
        int stopping = ticks(last, passage, Turn.STOP) / Math.max(1, passage);
        slowest = Math.max(slowest, Math.max(turning, stopping) + 1);
      }
    }
    return slowest;
  }

  /** The standard robot has just driven a wide turn, or one from diagonal to diagonal. */
  private void findLags(Turn last, int passage) {
    Turn standard = last.endsOnDiagonal() ? Turn.DIAGONAL_90 : Turn.SMOOTH_90;
    int least = Integer.MAX_VALUE;
    int most = Integer.MIN_VALUE;
    for (int further = 0; passage + further < passages(last); further++) {
      for (Turn turn : turnsAfter(last)) {
        if (steps(last, passage + further, turn) >= 0) {
          int lag = ticks(last, passage + further, turn) - ticks(standard, further, turn);
          least = Math.min(least, lag);
          most = Math.max(most, lag);
        }
      }
    }
    ticks[row(last, passage) + LEAST_LAG] = least;
    ticks[row(last, passage) + MOST_LAG] = most;
  }
}
