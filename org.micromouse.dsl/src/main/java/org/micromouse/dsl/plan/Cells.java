package org.micromouse.dsl.plan;

/** A set of cells. */
public sealed interface Cells {
  /** Whether the set stays the same through a run. */
  boolean isFixed();

  /** The sets that the engine keeps. */
  enum Kept implements Cells {
    GOAL,
    START,
    /** Neither sensed in nor sealed. */
    UNVISITED,
    /** On either side of an unknown wall that lies on a best route from start to goal. */
    UNDECIDED,
    /** The same for the robot's quickest route. */
    QUICKEST_UNDECIDED;

    @Override
    public boolean isFixed() {
      return this == GOAL || this == START;
    }
  }

  /** A {@link Region}. */
  record Named(String regionId) implements Cells {
    @Override
    public boolean isFixed() {
      return true;
    }
  }
}
