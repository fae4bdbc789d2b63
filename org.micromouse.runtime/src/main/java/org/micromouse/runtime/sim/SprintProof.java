package org.micromouse.runtime.sim;

import java.util.Locale;

/** What was proved of the timed run before it began. */
public enum SprintProof {
  /** Nothing, or the run did not keep to the route that was proved. */
  NONE,
  /** No route has fewer cells. */
  SHORTEST,
  /** No route takes this robot less time, though one may have fewer cells. */
  QUICKEST,
  /** The mouse had a proof, but it rested on a wrong reading, and the true maze disagrees. */
  MISTAKEN;

  public boolean holds() {
    return this == SHORTEST || this == QUICKEST;
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
