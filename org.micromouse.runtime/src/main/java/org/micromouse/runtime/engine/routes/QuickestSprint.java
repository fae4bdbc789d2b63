package org.micromouse.runtime.engine.routes;

import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.RouteWalk;
import org.micromouse.runtime.motion.TimedRoute;

/** Plans a sprint by the quickest route, and hands its cells out as ordinary ways. */
public final class QuickestSprint {
  private final MapPlanner planner;
  private final Pose pose;

  private final TimedRoute route;
  private final RouteWalk walk;
  private @Nullable Heading next;
  private boolean atRouteStart;

  QuickestSprint(MapPlanner planner, Pose pose) {
    this.planner = planner;
    this.pose = pose;
    route = planner.newRoute();
    walk = new RouteWalk(route);
  }

  /** Works out a robot's times now, so that no step allocates. */
  public void prepareFor(Robot robot) {
    planner.prepareFor(robot);
  }

  /** Plans from the mouse's cell, and tells whether there is a known route to drive. */
  public boolean plan(CellSet target, Robot robot) {
    atRouteStart = planner.plan(pose.cell(), target, Passages.KNOWN, robot, route);
    walk.rewind();
    next = atRouteStart ? walk.cross() : null;
    return isUnderWay();
  }

  public void abandon() {
    next = null;
  }

  public boolean isUnderWay() {
    return next != null;
  }

  /** The next way of the route, or none. */
  public int way() {
    return next == null ? Ways.NONE : pose.ways(next.bit());
  }

  /** The route, if the next way is its first. */
  public @Nullable TimedRoute routeAhead() {
    return isUnderWay() && atRouteStart ? route : null;
  }

  /** The mouse has entered the next cell. */
  public void advance() {
    atRouteStart = false;
    next = walk.cross();
  }
}
