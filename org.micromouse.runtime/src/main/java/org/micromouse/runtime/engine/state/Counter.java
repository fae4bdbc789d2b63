package org.micromouse.runtime.engine.state;

/**
 * A count that a strategy can read. While one that it reads still grows, a return to the same cell
 * is not a loop, since the rule may now choose differently.
 */
public enum Counter {
  MOVES,
  VISITS,
  DRIVEN,
  TURNS,
  RUNS,
  CLOCK,
  SWITCHES
}
