package org.micromouse.runtime.engine.phases;

import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Pose;

/**
 * Detects a loop: the mouse has the same cell and heading as before, and nothing else that its rule
 * reads has changed, so it would make the same choices for ever.
 */
final class LoopDetector {
  private static final int HEADING_BITS = 4;

  /**
   * For each cell, the generation in which it was last entered, and in the low bits the headings
   * that the mouse had there. Beginning a generation forgets every pose without clearing the array.
   */
  private final long[] seen;

  private long generation;
  private long lastInputVersion = -1;

  LoopDetector(Grid grid) {
    seen = new long[grid.indexLimit()];
  }

  /** Forgets all earlier poses. */
  void restart() {
    generation++;
  }

  /**
   * Notes the pose and says whether it has been seen before.
   *
   * @param inputVersion differs from the last call's if anything that the strategy reads has
   *     changed
   */
  boolean recurs(Pose pose, long inputVersion) {
    if (inputVersion != lastInputVersion) {
      lastInputVersion = inputVersion;
      generation++;
    }
    long before = seen[pose.cell()];
    long now =
        (before >> HEADING_BITS == generation ? before : generation << HEADING_BITS)
            | 1L << pose.heading();
    seen[pose.cell()] = now;
    return now == before;
  }
}
