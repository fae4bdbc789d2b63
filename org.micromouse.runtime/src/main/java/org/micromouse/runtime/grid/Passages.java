package org.micromouse.runtime.grid;

/** What a contour may pass through, from the most cautious to the most optimistic. */
public enum Passages {
  /** Passages known to be open between cells that the mouse has been in. */
  VISITED,
  /** Passages known to be open: unknown walls count as closed. */
  KNOWN,
  /** Everything not known to be a wall: unknown walls count as open. */
  POSSIBLE
}
