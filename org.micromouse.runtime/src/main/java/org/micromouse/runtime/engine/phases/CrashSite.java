package org.micromouse.runtime.engine.phases;

/**
 * The cell of the last crash. The mouse had read its way on as open, so either it skidded or that
 * reading was wrong. Another reading must tell, so the next move through the cell stops there.
 */
final class CrashSite {
  /** So many crashes in a row in one cell are no skids: there is a wall that the sensors miss. */
  private static final int CRASHES_AT_UNSEEN_WALL = 3;

  private int cell;
  private int crashes;
  private boolean isUnread;

  void reset() {
    crashes = 0;
    isUnread = false;
  }

  /** Tells whether to take it for a wall. */
  boolean crashedIn(int where) {
    crashes = cell == where ? crashes % CRASHES_AT_UNSEEN_WALL + 1 : 1;
    cell = where;
    isUnread = true;
    return crashes == CRASHES_AT_UNSEEN_WALL;
  }

  void readIn(int where) {
    isUnread &= cell != where;
  }

  boolean needsReading(int where) {
    return isUnread && cell == where;
  }

  /** A route that is driven in one go takes no reading, so it gets only one more try. */
  boolean allowsWholeRoute() {
    return !isUnread || crashes == 1;
  }
}
