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

  /** Those of {@link Ways#LEFT}, {@link Ways#FRONT} and {@link Ways#RIGHT} that have a wall. */
  int readWalls();

  /**
   * Turns, then drives.
   *
   * @return the whole cells driven, which are fewer than asked after a crash; or {@link #PICKED_UP}
   */
  int drive(Move move);

  /**
   * Turns on the spot, then drives a quickest route with its diagonals and smooth turns.
   *
   * @return the passages crossed, {@link #PICKED_UP}, or {@link #DECLINED} without having moved
   */
  default int driveRoute(Direction turn, TimedRoute route) {
    return DECLINED;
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
