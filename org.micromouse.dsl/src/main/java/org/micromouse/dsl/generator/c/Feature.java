package org.micromouse.dsl.generator.c;

/** The parts of the C engine that a strategy can switch on; {@code settings.h} describes each. */
enum Feature {
  SEARCH,
  EXPLORE_LATEST,
  EXPLORE_NEAREST,
  REPEAT,
  REPEAT_UNTIL,
  DEAD_ENDS,
  UNVISITED,
  PROVED,
  UNDECIDED,
  CONTOUR_VALUES,
  TURN_WEIGHTS,
  WIDE_NUMBERS,
  MOVES,
  PHASE_MOVES,
  VISITS,
  DRIVEN,
  TURN_SUM,
  CLOCK,
  SWITCHES,
  RUNS,
  CRASHES,
  SPRINT_ROBOTS,
  VALUES_AT_CELLS,
  BOTH,
  RANDOM,
  QUICKEST_SPRINT,
  QUICKEST_PROOF,
  RUNTIME_MAZE,
  MMS;

  String macro() {
    return "MOUSE_USES_" + name();
  }
}
