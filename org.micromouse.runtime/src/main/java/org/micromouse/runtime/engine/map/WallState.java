package org.micromouse.runtime.engine.map;

/** What the mouse believes about one side of a cell. */
public enum WallState {
  UNKNOWN,
  OPEN,
  WALL,
  /** Not a real wall: the entrance of a sealed dead end. */
  VIRTUAL
}
