package org.micromouse.dsl.frontend;

/** How far an analysis goes. Each includes those before it. */
public enum Depth {
  /** Parses, links, checks types and makes the plan. */
  NAMES,
  /** Adds the exact checks. */
  EXACT,
  /** Adds the checks by running. */
  RUNS
}
