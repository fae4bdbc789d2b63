package org.micromouse.runtime.engine.map;

import org.micromouse.runtime.grid.Ways;

/**
 * Decides whether a restored map is of this maze, with perhaps a few wrong walls, or of another.
 * Unrelated mazes differ in about four walls of ten, and wrong readings are far rarer than that.
 */
public final class MapTrust {
  /** A reading against the map weighs as much as this many for it. */
  private static final int DISAGREEMENT = 12;

  /**
   * The suspicion at which the map is dropped: about six disagreements in a row. A robot that
   * misreads one wall in 50 almost never reaches it.
   */
  private static final int OTHER_MAZE = 5 * DISAGREEMENT;

  private boolean isRestored;
  private int suspicion;

  public void reset(boolean restored) {
    isRestored = restored;
    suspicion = 0;
  }

  /** Whether the map came from saved bytes, and has not been discarded since. */
  public boolean isRestored() {
    return isRestored;
  }

  /** Whether the map is in doubt, so that the mouse must read every cell at search speed. */
  public boolean isWary() {
    return suspicion > 0;
  }

  /** Compares one cell's readings with the map, and tells whether the map is another maze's. */
  public boolean isRefutedBy(int walls, int unread, WallMap map, Pose pose) {
    int cell = pose.cell();
    int sides = pose.compassBits(Ways.ANY & ~Ways.BACK & ~unread) & map.grid.innerSides(cell);
    int known = sides & ~map.unknownSides(cell);
    int disagreeing = Integer.bitCount(known & ~(map.openSides(cell) ^ pose.compassBits(walls)));
    int agreeing = Integer.bitCount(known) - disagreeing;
    // The credit for agreeing is capped, so that it excuses just one misreading.
    suspicion = Math.max(suspicion - agreeing, -DISAGREEMENT) + disagreeing * DISAGREEMENT;
    return suspicion > OTHER_MAZE;
  }
}
