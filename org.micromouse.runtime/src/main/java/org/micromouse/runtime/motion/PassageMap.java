package org.micromouse.runtime.motion;

/** What the planner may drive through, and where to. */
public interface PassageMap {
  /** The passages out of a cell, as compass bits. Neighbours agree, and the outer walls stand. */
  int openSides(int x, int y);

  boolean isTarget(int x, int y);
}
