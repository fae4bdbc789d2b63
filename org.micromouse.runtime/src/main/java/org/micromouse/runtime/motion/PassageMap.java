package org.micromouse.runtime.motion;

/**
 * The passages that the planner may use, and its target cells. Each method gives cells of a row, as
 * a bit for each x. The outer walls stand.
 */
public interface PassageMap {
  /** The cells with a passage to the north. */
  long north(int y);

  /** The cells with a passage to the east. */
  long east(int y);

  long targets(int y);

  /** Whether the same route is likely to be planned again after new walls. */
  default boolean mayGainWalls() {
    return false;
  }
}
