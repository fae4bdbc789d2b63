package org.micromouse.runtime.engine.phases;

/**
 * The cell of the last crash. The mouse had read its way on as open, so either it skidded or that
 * reading was wrong. Another reading must tell, so the next move through the cell stops there.
 */
final class CrashSite {
  /** This many crashes in a row in one cell are taken for a wall that the sensors miss. */
  private static final int CRASHES_AT_UNSEEN_WALL = 3;

  private int cell;
  private int crashes;
  private boolean isUnread;

  void reset() {
    crashes = 0;
    isUnread = false;
  }

  /** Notes a crash, and tells whether to record a wall there. */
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

  /**
   * Whether a quickest route may be offered whole. The robot takes no readings on one, so after a
   * crash it is offered only once more until that cell has been read.
   */
  boolean allowsWholeRoute() {
    return !isUnread || crashes == 1;
  }
}
