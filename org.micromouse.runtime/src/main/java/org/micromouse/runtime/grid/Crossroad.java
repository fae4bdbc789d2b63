package org.micromouse.runtime.grid;

/** Where an exploring mouse goes when its own cell has no new way. */
public enum Crossroad {
  /** The most recently discovered cell that has one. */
  LATEST,
  /** The closest cell that has one. */
  NEAREST
}
