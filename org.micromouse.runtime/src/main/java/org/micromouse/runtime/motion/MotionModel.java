package org.micromouse.runtime.motion;

/** How long a robot takes over each piece of a route, in ticks. Threads may share one. */
public final class MotionModel {
  public static final int TICKS_PER_SECOND = 10_000;

  /** How far each wheel rolls in a quarter turn on the spot, in thousandths of a cell. */
  private static final int SPIN_LENGTH = 333;

  private final int cellSize;
  private final int acceleration;
  private final int topSpeed;
  private final int searchSpeed;
  private final int[] turnSpeeds = new int[Turn.COUNT];
  private final int[] turnTicks = new int[Turn.COUNT];

  /** For a maze of so many cells, which may decide how large they are. */
  public MotionModel(Robot robot, int width, int height) {
    cellSize = robot.cellSizeIn(width, height);
    acceleration = robot.get(Setting.ACCELERATION);
    topSpeed = robot.get(Setting.TOP_SPEED);
    searchSpeed = Math.min(robot.get(Setting.SEARCH_SPEED), topSpeed);
    for (Turn turn : Turn.values()) {
      int speed = Math.min(declaredSpeed(robot, turn), topSpeed);
      turnSpeeds[turn.index()] = speed;
      turnTicks[turn.index()] = ticks(turn.length(), speed, speed, speed);
    }
  }

  private int declaredSpeed(Robot robot, Turn turn) {
    return switch (turn) {
      case STOP -> 0;
      case SEARCH_90 -> Math.min(robot.get(Setting.SEARCH_TURN), searchSpeed);
      case IN_45, OUT_45 -> robot.get(Setting.TURN_45);
      case SMOOTH_90 -> robot.get(Setting.TURN_90);
      case IN_135, OUT_135 -> robot.get(Setting.TURN_135);
      case SMOOTH_180 -> robot.get(Setting.TURN_180);
      case DIAGONAL_90 -> robot.get(Setting.DIAGONAL_90);
    };
  }

  public static double seconds(long ticks) {
    return (double) ticks / TICKS_PER_SECOND;
  }

  /** In mm. */
  public int cellSize() {
    return cellSize;
  }

  /** In mm/s. */
  public int speed(Turn turn) {
    return turnSpeeds[turn.index()];
  }

  int topSpeed() {
    return topSpeed;
  }

  int searchSpeed() {
    return searchSpeed;
  }

  public int turnTicks(Turn turn) {
    return turnTicks[turn.index()];
  }

  /** A known straight of so many {@link Bearings steps} between two turns. */
  public int straightTicks(Turn from, int steps, Turn to) {
    int length = steps * Bearings.stepLength(to.startsOnDiagonal() ? 1 : 0);
    return ticks(length, speed(from), speed(to), topSpeed);
  }

  int spinTicks(int quarterTurns) {
    return ticks(quarterTurns * SPIN_LENGTH, 0, 0, speed(Turn.SEARCH_90));
  }

  /**
   * Accelerates to a peak, holds it and brakes, over a length in thousandths of a cell. Where the
   * length is too short for the change of speed, the same formula finishes the change in the faster
   * neighbour and counts the time lost there.
   */
  int ticks(int length, int entry, int exit, int limit) {
    long micrometres = (long) length * cellSize;
    int peak = peak(length, entry, exit, limit);
    if (peak == 0) {
      return 0;
    }
    long ramps = (long) (peak - entry) * (peak - entry) + (long) (peak - exit) * (peak - exit);
    long dividend =
        TICKS_PER_SECOND / 1000 * micrometres * acceleration + TICKS_PER_SECOND / 2 * ramps;
    long divisor = (long) acceleration * peak;
    return (int) ((dividend + divisor / 2) / divisor);
  }

  /** How long such a stretch has taken when a part of its length is done. */
  int ticksInto(int part, int length, int entry, int exit, int limit) {
    int peak = peak(length, entry, exit, limit);
    double done = part * cellSize / 1000.0;
    double left = (length - part) * cellSize / 1000.0;
    double rampUp = (peak * peak - entry * entry) / (2.0 * acceleration);
    if (done < rampUp) {
      return rampTicks(entry, done);
    } else if (left <= (peak * peak - exit * exit) / (2.0 * acceleration)) {
      return ticks(length, entry, exit, limit) - rampTicks(exit, left);
    }
    return rampTicks(entry, rampUp) + (int) Math.round((done - rampUp) / peak * TICKS_PER_SECOND);
  }

  private int rampTicks(int speed, double millimetres) {
    double reached = Math.sqrt((double) speed * speed + 2 * acceleration * millimetres);
    return (int) Math.round((reached - speed) / acceleration * TICKS_PER_SECOND);
  }

  private int peak(int length, int entry, int exit, int limit) {
    long micrometres = (long) length * cellSize;
    long reachable = acceleration * micrometres / 1000 + (entry * entry + exit * exit) / 2;
    // Below 2^52 this is exactly the whole square root.
    int peak = (int) Math.sqrt((double) Math.min(reachable, (long) limit * limit));
    return Math.max(peak, Math.max(entry, exit));
  }
}
