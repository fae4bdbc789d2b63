package org.micromouse.dsl.plan;

/** What a node may read beyond the mouse's own cell, its heading and its map. */
public enum Input {
  /** The set of ways that the step receives. */
  WAYS,
  /** The side that the way in question is on. */
  SIDE,
  /** The coordinates of the cell that the way leads to, which depend on the heading too. */
  COORDINATES_BEYOND,
  /** The count of moves. */
  MOVES,
  /** The count of visits to each cell. */
  VISITS,
  /** The count of drives through each passage. */
  DRIVEN,
  /** The sum of turns. */
  TURNS,
  /** The count of runs. */
  RUNS,
  /** The time since the session began. */
  CLOCK,
  /** The switches on the robot. */
  SWITCHES,
  /** The proof that the known route is a shortest one. */
  PROOF,
  /** The robot's speeds. */
  ROBOT,
  /** The generator of random numbers. */
  CHANCE
}
