package org.micromouse.dsl.plan;

import java.util.Set;

/** The cell that a fact is about. */
public enum Place {
  /** The mouse's own. */
  HERE,
  /** The one that the way in question leads to. */
  BEYOND;

  /** What it takes to know this cell's coordinates. */
  Set<Input> coordinateInputs() {
    return switch (this) {
      case HERE -> Set.of();
      case BEYOND -> Set.of(Input.SIDE, Input.COORDINATES_BEYOND);
    };
  }
}
