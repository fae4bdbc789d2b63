package org.micromouse.runtime.engine.phases;

/**
 * Why the stepper stopped. The robot's API turns it into an {@code Ending}, with words for users.
 */
public enum StopReason {
  DONE,
  GOAL_WALLED_OFF,
  NO_KNOWN_ROUTE,
  NO_WAY,
  RECURRED,
  PAST_LIMIT,
  HIT_WALL,
  PICKED_UP,
  GAVE_UP
}
