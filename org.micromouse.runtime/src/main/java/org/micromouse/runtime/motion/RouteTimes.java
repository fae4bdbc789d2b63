package org.micromouse.runtime.motion;

import java.util.Arrays;
import org.micromouse.runtime.grid.Heading;

/**
 * The least time to a target from the beginning of each turn. A route takes as long backwards as
 * forwards, so this drives out from the targets toward the robot, by A*. A <i>state</i> is a point,
 * a bearing and the turn that has just ended there, whose speed the next straight starts with.
 *
 * <p>The estimates of A* are the exact times of an earlier flood the other way. New walls can only
 * make them too low, which keeps A* exact but slows it. They are renewed once the searches since
 * the last renewal have cost as much as a renewal does.
 */
final class RouteTimes {
  static final int NEVER = Integer.MAX_VALUE;

  /** For each turn, the first of its states among those of a cell and a pair of bearings. */
  private static final int[] SLOTS = {-1, 0, 1, 5, 7, 2, 3, 4, 9};

  /** Five turns end on a straight. Three end on a diagonal, at a south or a west side. */
  private static final int SLOT_COUNT = 11;

  private static final int STATES_PER_CELL = 4 * SLOT_COUNT;

  private final int width;
  private final int height;
  private final RoutePoints points;
  private MotionModel model;
  private final int[] firstStates;
  private final int[] estimates;
  private final int[] times;
  private final int[] poses;
  private final StateQueue queue;

  /**
   * The ticks of a straight and its turn, indexed by the turn before, the steps and the turn; 0
   * until first needed.
   */
  private final int[][] legTicks;

  private int origin;
  private int best;
  private boolean estimating;

  /** How many more states may be taken from the queue before the estimates are renewed. */
  private int credit;

  RouteTimes(int width, int height, RoutePoints points, MotionModel model) {
    this.width = width;
    this.height = height;
    this.points = points;
    this.model = model;
    firstStates = new int[points.pointCount()];
    Arrays.setAll(firstStates, p -> (points.cellY(p) * width + points.cellX(p)) * STATES_PER_CELL);
    times = new int[width * height * STATES_PER_CELL];
    estimates = new int[times.length];
    poses = new int[times.length];
    queue = new StateQueue(times.length);
    legTicks = new int[Turn.COUNT][2 * Math.max(width, height) * Turn.COUNT];
  }

  @SuppressWarnings("ReferenceEquality")
  void setModel(MotionModel other) {
    if (other != model) {
      model = other;
      credit = -1;
      for (int[] row : legTicks) {
        Arrays.fill(row, 0);
      }
    }
  }

  int stateCount() {
    return times.length;
  }

  /**
   * The least time from a cell's middle, or NEVER. Afterwards the times along every quickest route
   * are exact.
   */
  int flood(PassageMap map, int middle) {
    boolean hasOpened = points.readWalls(map);
    if (hasOpened || middle != origin || credit < 0) {
      origin = middle;
      estimate();
    }
    begin();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        if (map.isTarget(x, y)) {
          leave(points.middle(x, y));
        }
      }
    }
    credit -= spread();
    return best;
  }

  private void estimate() {
    estimating = true;
    Arrays.fill(estimates, NEVER);
    begin();
    leave(origin);
    credit = spread();
    estimating = false;
  }

  private void begin() {
    best = NEVER;
    Arrays.fill(times, NEVER);
    queue.clear();
  }

  /** Returns the number of states taken. */
  private int spread() {
    int taken = 0;
    for (; queue.hasKeyUpTo(best); taken++) {
      int state = queue.take();
      int pose = poses[state] / Turn.COUNT;
      Turn turn = Turn.of(poses[state] % Turn.COUNT);
      driveOn(pose / Bearings.COUNT, pose % Bearings.COUNT, turn, times[state]);
    }
    return taken;
  }

  /** The time left for a robot that begins this turn here, to the better side; or NEVER. */
  int timeFrom(int point, int bearing, Turn turn) {
    return times[reversedState(point, bearing, turn)];
  }

  private void leave(int target) {
    for (int heading = 0; heading < 4; heading++) {
      driveOn(target, Bearings.of(Heading.of(heading)), Turn.STOP, 0);
    }
  }

  private void driveOn(int from, int bearing, Turn last, int time) {
    int offset = points.stepOffset(bearing);
    for (int steps = 0, point = from; points.isOpen(point); steps++, point += offset) {
      if (point == origin && !estimating) {
        best = Math.min(best, time + legTicks(last, steps, Turn.STOP));
      }
      for (int curves = points.curvesFrom(point, bearing); curves != 0; curves &= curves - 1) {
        int curve = Integer.numberOfTrailingZeros(curves);
        Turn turn = RoutePoints.turn(curve);
        int turned = time + legTicks(last, steps, turn);
        if (estimating) {
          int back = reversedState(point, bearing, turn);
          estimates[back] = Math.min(estimates[back], turned - model.turnTicks(turn));
        }
        reach(
            point + points.curveOffset(bearing, curve),
            turn.exitBearing(bearing, RoutePoints.side(curve)),
            turn,
            turned);
      }
    }
  }

  private void reach(int point, int bearing, Turn turn, int time) {
    int state = state(point, bearing, turn);
    int estimate = estimating ? 0 : estimates[state];
    if (time < times[state] && estimate <= best - time) {
      times[state] = time;
      poses[state] = (point * Bearings.COUNT + bearing) * Turn.COUNT + turn.index();
      queue.offer(state, time + estimate);
    }
  }

  private int state(int point, int bearing, Turn turn) {
    int southSide = point & bearing & 1;
    return firstStates[point] + (bearing >> 1) * SLOT_COUNT + SLOTS[turn.index()] + southSide;
  }

  /** The state of a robot that has driven the turn which begins here the other way. */
  private int reversedState(int point, int bearing, Turn turn) {
    return state(point, Bearings.turned(bearing, 4), turn.reversed());
  }

  private int legTicks(Turn last, int steps, Turn turn) {
    int[] row = legTicks[last.index()];
    int column = steps * Turn.COUNT + turn.index();
    if (row[column] == 0) {
      row[column] = model.straightTicks(last, steps, turn) + model.turnTicks(turn);
    }
    return row[column];
  }
}
