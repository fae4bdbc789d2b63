package org.micromouse.runtime.engine.forecasts;

/**
 * The surroundings of an unknown wall, from which its odds are estimated. They have several
 * <i>aspects</i>, each with a few <i>cases</i>; a case is an index into the table of {@link
 * WallStatistics}. A neighbouring edge is {@link #OPEN}, a {@link #WALL} or {@link #UNDRAWN}.
 */
final class WallContext {
  static final int OPEN = 0;
  static final int WALL = 1;
  static final int UNDRAWN = 2;

  /** Two posts, two cells and two staircases, then the border, the goal and the join. */
  static final int ASPECTS = 9;

  private static final int POST = 0;
  private static final int CELL = POST + 18;
  private static final int STAIR = CELL + 18;
  private static final int BORDER = STAIR + 9;
  private static final int GOAL = BORDER + 16;
  private static final int JOIN = GOAL + 4;
  static final int CASES = JOIN + 12;

  /** Two edges whose order does not matter, as one of six pairs. */
  private static final byte[] PAIRS = {0, 1, 3, 1, 2, 4, 3, 4, 5};

  private WallContext() {}

  /** The other edges at one of the wall's posts: that in line with it, and the two across it. */
  static int post(int inLine, int across, int otherAcross) {
    return POST + inLine * 6 + PAIRS[across * 3 + otherAcross];
  }

  /** The other sides of one of the wall's cells. */
  static int cell(int opposite, int side, int otherSide) {
    return CELL + opposite * 6 + PAIRS[side * 3 + otherSide];
  }

  /** The two edges that would carry on from the wall as a staircase. */
  static int stair(int riser, int tread) {
    return STAIR + tread * 3 + riser;
  }

  /** The rows of cells to the nearest outer wall that is parallel, and to one that is across. */
  static int border(int toParallel, int toAcross) {
    return BORDER + Math.min(toParallel - 1, 3) * 4 + Math.min(toAcross, 3);
  }

  /** How many of the wall's cells are in the goal and, on its rim, whether it has an entrance. */
  static int goal(int goalCells, int entrances) {
    return GOAL + (goalCells == 1 && entrances > 0 ? 3 : goalCells);
  }

  /** The posts in the two groups of walls that this one would join. */
  static int join(int posts, int otherPosts, int outerPosts) {
    int smaller = Integer.SIZE - Integer.numberOfLeadingZeros(Math.min(posts, otherPosts) - 1);
    return JOIN + (Math.max(posts, otherPosts) >= outerPosts ? 6 : 0) + Math.min(smaller, 5);
  }
}
