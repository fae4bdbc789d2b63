package org.micromouse.runtime.motion;

/** The passages that the planner may use, and its target cells. */
public interface PassageMap {
  /** The passages out of a cell, as compass bits. Neighbours agree, and the outer walls stand. */
  int openSides(int x, int y);

  boolean isTarget(int x, int y);
}
