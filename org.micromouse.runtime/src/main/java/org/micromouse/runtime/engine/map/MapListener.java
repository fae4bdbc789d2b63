package org.micromouse.runtime.engine.map;

/** Something derived from the map that repairs itself rather than start again at each wall. */
public interface MapListener {
  /** An unknown side turned out to be a wall. */
  default void blocked(int cell, int heading) {}

  /** An unknown side turned out to be open. */
  default void opened(int cell, int heading) {}

  /** The map changed in some other way: nothing derived from it holds any longer. */
  void invalidate();
}
