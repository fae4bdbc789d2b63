package org.micromouse.dsl.diagnostic;

import java.util.Locale;

/** What may be true of a strategy in every maze that has a route, given true readings. */
public enum Claim {
  /** The run ends {@code finished}, and so has been in the goal. */
  SOLVES,
  /** It finishes, and its timed run takes a shortest route, or a quickest if it asks for that. */
  SHORTEST;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
