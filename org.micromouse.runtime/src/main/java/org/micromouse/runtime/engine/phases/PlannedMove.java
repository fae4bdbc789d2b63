package org.micromouse.runtime.engine.phases;

import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.NamedRobot;
import org.micromouse.runtime.motion.TimedRoute;

/**
 * The move that the stepper last decided on. It is filled anew at each step, to allocate nothing.
 */
public final class PlannedMove {
  int quarterTurns;
  int heading;
  int cells;
  int crossings;
  int pause;
  int nextWay;

  /** Whether a mouse that looks ahead could tell the next way. */
  boolean isNextWayKnown;

  boolean isSprint;
  boolean isEnd;
  boolean asksForUnreadSide;
  @Nullable TimedRoute route;
  NamedRobot robot;

  PlannedMove(NamedRobot robot) {
    this.robot = robot;
  }

  /** Clockwise, before driving. */
  public int quarterTurns() {
    return quarterTurns;
  }

  public int heading() {
    return heading;
  }

  public int cells() {
    return cells;
  }

  public int crossings() {
    return crossings;
  }

  /** The way out of the last cell, if it is known; else none. */
  public int nextWay() {
    return nextWay;
  }

  public int pause() {
    return pause;
  }

  public NamedRobot robot() {
    return robot;
  }

  public boolean isSprint() {
    return isSprint;
  }

  public boolean isEnd() {
    return isEnd;
  }

  public @Nullable TimedRoute route() {
    return route;
  }

  /** Becomes a turn on the spot, to which cells may then be added. */
  void beginWithTurn(int way, int newHeading) {
    quarterTurns = Integer.numberOfTrailingZeros(way);
    heading = newHeading;
    cells = 0;
    crossings = 0;
    pause = 0;
    nextWay = Ways.NONE;
    isNextWayKnown = false;
    isSprint = false;
    asksForUnreadSide = false;
    route = null;
  }
}
