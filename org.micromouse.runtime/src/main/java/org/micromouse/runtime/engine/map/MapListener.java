package org.micromouse.runtime.engine.map;

/** Hears of changes to the map, so that what is derived from it can be repaired, not rebuilt. */
public interface MapListener {
  /** Unknown sides of a cell, as compass bits, turned out to be walls. */
  default void blocked(int cell, int sides) {}

  /** The same for sides that turned out to be open. */
  default void opened(int cell, int sides) {}

  /** The map changed in some other way: nothing derived from it holds any longer. */
  void invalidate();
}
