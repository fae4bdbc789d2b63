package org.micromouse.runtime.motion;

import org.micromouse.runtime.grid.Heading;

/**
 * The eight directions of travel, as eighths of a circle clockwise from north. Routes run between
 * <i>points</i> half a cell apart: the middle of cell (x, y) is point (2x + 1, 2y + 1), and the
 * middles of its four sides are its neighbours. A <i>step</i> leads to the next point on a bearing.
 */
public final class Bearings {
  public static final int COUNT = 8;

  private static final int[] DX = {0, 1, 1, 1, 0, -1, -1, -1};

  private Bearings() {}

  public static int of(Heading heading) {
    return 2 * heading.index();
  }

  public static int turned(int bearing, int eighths) {
    return (bearing + eighths) & (COUNT - 1);
  }

  public static boolean isDiagonal(int bearing) {
    return (bearing & 1) == 1;
  }

  static int dx(int bearing) {
    return DX[bearing];
  }

  static int dy(int bearing) {
    return DX[turned(bearing, 2)];
  }

  /** The length of a step, in thousandths of a cell. */
  static int stepLength(int bearing) {
    return isDiagonal(bearing) ? 707 : 500;
  }
}
