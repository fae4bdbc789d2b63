package org.micromouse.runtime.motion;

import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Heading;

/** Follows a route {@link Bearings step} by step or cell by cell, without allocating. */
public final class RouteWalk {
  private final TimedRoute route;
  private int leg;
  private int stepInLeg;
  private int legBearing;
  private int bearing;
  private int pointX;
  private int pointY;

  public RouteWalk(TimedRoute route) {
    this.route = route;
    rewind();
  }

  /** Goes to the start of the route as it is now. */
  public void rewind() {
    leg = 0;
    stepInLeg = 0;
    legBearing = Bearings.of(route.heading());
    pointX = 2 * route.startX() + 1;
    pointY = 2 * route.startY() + 1;
  }

  /** Takes one step; false at the end. */
  public boolean step() {
    for (; leg < route.legCount(); leg++) {
      Turn turn = route.turn(leg);
      int stepInTurn = stepInLeg - route.steps(leg);
      if (stepInTurn < turn.stepCount()) {
        bearing =
            stepInTurn < 0 ? legBearing : turn.stepBearing(stepInTurn, legBearing, route.side(leg));
        pointX += Bearings.dx(bearing);
        pointY += Bearings.dy(bearing);
        stepInLeg++;
        return true;
      }
      legBearing = turn.exitBearing(legBearing, route.side(leg));
      stepInLeg = 0;
    }
    return false;
  }

  /** Goes on to the next passage, and tells which way it is crossed; null at the end. */
  public @Nullable Heading cross() {
    while (step()) {
      if (pointX % 2 == 0) {
        return Bearings.dx(bearing) > 0 ? Heading.EAST : Heading.WEST;
      }
      if (pointY % 2 == 0) {
        return Bearings.dy(bearing) > 0 ? Heading.NORTH : Heading.SOUTH;
      }
    }
    return null;
  }

  /** The bearing of the last step. */
  public int bearing() {
    return bearing;
  }

  /** Whether the last step ended in a passage, rather than in the middle of a cell. */
  boolean isOnSide() {
    return pointX % 2 == 0 || pointY % 2 == 0;
  }

  int pointX() {
    return pointX;
  }

  int pointY() {
    return pointY;
  }
}
