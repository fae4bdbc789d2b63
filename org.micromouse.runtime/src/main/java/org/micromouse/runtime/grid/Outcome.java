package org.micromouse.runtime.grid;

import java.util.Locale;

/** How a run ends. */
public enum Outcome {
  FINISHED,
  NO_ROUTE,
  STUCK,
  LOOPING,
  CRASHED,
  MISSED_GOAL,
  GAVE_UP;

  /** Such as {@code no-route}. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
