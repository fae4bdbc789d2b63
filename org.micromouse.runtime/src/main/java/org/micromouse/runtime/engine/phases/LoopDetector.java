package org.micromouse.runtime.engine.phases;

import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Pose;

/**
 * Notices the first time that the mouse has the same cell and heading with nothing else changed.
 */
final class LoopDetector {
  private static final int HEADING_BITS = 4;

  /**
   * For each cell: the era in which it was last entered, and below that the headings it had then.
   */
  private final long[] seen;

  private long era;
  private long eraState = -1;

  LoopDetector(Grid grid) {
    seen = new long[grid.indexLimit()];
  }

  /** Forgets all earlier poses. */
  void restart() {
    era++;
  }

  /**
   * Notes the pose and says whether it has been seen before.
   *
   * @param state differs from the last call's if anything that the strategy reads has changed
   */
  boolean recurs(Pose pose, long state) {
    if (state != eraState) {
      eraState = state;
      era++;
    }
    long before = seen[pose.cell()];
    long now =
        (before >> HEADING_BITS == era ? before : era << HEADING_BITS) | 1L << pose.heading();
    seen[pose.cell()] = now;
    return now == before;
  }
}
