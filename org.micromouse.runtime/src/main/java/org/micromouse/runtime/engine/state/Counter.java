package org.micromouse.runtime.engine.state;

/** A value that grows as the mouse drives. A run that reads one is not looping while it grows. */
public enum Counter {
  MOVES,
  VISITS,
  DRIVEN
}
