package org.micromouse.runtime.grid;

/** The language's integers: 32 bits that wrap, and a division that cannot fail. */
public final class Numbers {
  /** A contour's value where the target cannot be reached; above every real value. */
  public static final int UNREACHABLE = 1_000_000;

  /** The greatest turn weight: it keeps the longest route below {@link #UNREACHABLE}. */
  public static final int MAX_TURN_WEIGHT = 200;

  /** Where {@code visits} and {@code driven} stop counting, so that each fits a byte. */
  public static final int MAX_COUNT = 255;

  /** The moves after which a run ends as looping. */
  public static final int MAX_MOVES = 100_000;

  /** Where a session's clock stops, so that it fits two bytes. */
  public static final int MAX_SECONDS = 65_535;

  /** A robot's switches are numbered from 1 to this. */
  public static final int SWITCHES = 8;

  /** No forecast is further from zero: a hundred times the longest imagined search. */
  public static final int MAX_FORECAST = 2_000_000;

  private Numbers() {}

  /** Rounds toward zero; dividing by zero gives zero. */
  public static int divide(int dividend, int divisor) {
    return divisor == 0 ? 0 : dividend / divisor;
  }

  /** Has the sign of the dividend; dividing by zero leaves zero. */
  public static int remainder(int dividend, int divisor) {
    return divisor == 0 ? 0 : dividend % divisor;
  }
}
