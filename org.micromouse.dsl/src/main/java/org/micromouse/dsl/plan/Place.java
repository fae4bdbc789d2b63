package org.micromouse.dsl.plan;

/** The cell that a fact is about. */
public enum Place {
  /** The mouse's own. */
  HERE,
  /** The one that the way in question leads to. */
  BEYOND
}
