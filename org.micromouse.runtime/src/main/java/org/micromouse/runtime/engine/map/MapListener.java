package org.micromouse.runtime.engine.map;

/** Hears of changes to the map, so that what is derived from it can be repaired, not rebuilt. */
public interface MapListener {
  /** An unknown side turned out to be a wall. */
  default void blocked(int cell, int heading) {}

  /** An unknown side turned out to be open. */
  default void opened(int cell, int heading) {}

  /** The map changed in some other way: nothing derived from it holds any longer. */
  void invalidate();
}
