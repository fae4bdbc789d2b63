package org.micromouse.runtime.engine;

import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.TimedRoute;

/** A robot, real or simulated, as the {@link Driver} sees it. Two methods are enough. */
public interface Backend {
  /** What {@link #drive} answers if someone lifted the robot. */
  int PICKED_UP = -1;

  /** What {@link #driveRoute} answers to be given ordinary moves instead. */
  int DECLINED = -2;

  /** What {@link #seconds} answers to let the mouse count real time from its first step. */
  int OWN_CLOCK = -1;

  /** The sprints that {@link #driveRoute} is offered. */
  enum Legs {
    /** Those by the quickest route, with diagonals. */
    QUICKEST_ONLY,
    /** All, with smooth turns but no diagonals. */
    SMOOTH,
    /** All, with smooth turns and diagonals. */
    DIAGONAL
  }

  /** Those of {@link Ways#LEFT}, {@link Ways#FRONT} and {@link Ways#RIGHT} that have a wall. */
  int readWalls();

  /** The sides that the last {@link #readWalls} could not read. */
  default int unreadSides() {
    return Ways.NONE;
  }

  /**
   * Stands still for the pause, turns, then drives.
   *
   * @return the whole cells driven, which are fewer than asked after a crash; or {@link #PICKED_UP}
   */
  int drive(Move move);

  /**
   * Turns on the spot, then drives a whole sprint as {@link #legs}. The move that {@link #show} has
   * just been given tells the pause and the robot.
   *
   * @return the passages crossed, {@link #PICKED_UP}, or {@link #DECLINED} without having moved
   */
  default int driveRoute(Direction turn, TimedRoute route) {
    return DECLINED;
  }

  /** Which sprints the robot takes as motion commands. */
  default Legs legs() {
    return Legs.QUICKEST_ONLY;
  }

  /** Whether the robot speeds up in the known cells of a search; see {@link Move#nextTurn}. */
  default boolean looksAhead() {
    return false;
  }

  /** After a crash, the mouse forgets what it learnt in so many steps before it, up to 8. */
  default int cellsToForget() {
    return 0;
  }

  /** The whole seconds since the contest session began. Asked only if the strategy reads them. */
  default int seconds() {
    return OWN_CLOCK;
  }

  /** The switches that are on; the lowest bit is switch 1. Asked only if the strategy reads one. */
  default int switches() {
    return 0;
  }

  /** Whether readings may be wrong. If so, the mouse doubts its map before it gives up. */
  default boolean readingsMayErr() {
    return true;
  }

  /**
   * After a crash or a pick-up, waits until the robot is at its start. Returns false to end the run
   * instead.
   */
  default boolean awaitRestart() {
    return false;
  }

  /** Called after each decision, before the move is driven; a place to show or save the map. */
  default void show(Mouse mouse, Move move) {}
}
