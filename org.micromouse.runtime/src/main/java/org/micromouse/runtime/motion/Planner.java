package org.micromouse.runtime.motion;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;

/**
 * Finds the route of least time for a robot, from standing in one cell to standing in a target. It
 * allocates nothing after it is made.
 *
 * <p>Among routes of equal time it takes the first by these choices, in order: the heading (north,
 * east, south, west), then for each leg the shorter straight, the earlier {@link Turn}, and right
 * before left. So the route does not depend on the order in which the times were found.
 */
public final class Planner {
  private static final int NO_LEG = -1;

  private final int width;
  private final int height;
  private final Map<Robot, MotionModel> models = new HashMap<>();
  private final RoutePoints points;
  private final RouteTimes times;
  private MotionModel model;

  public Planner(int width, int height, Robot robot) {
    this.width = width;
    this.height = height;
    model = new MotionModel(robot, width, height);
    models.put(robot, model);
    points = new RoutePoints(width, height);
    times = new RouteTimes(width, height, points, model);
  }

  /** Plans for this robot from now on. Only the first use of a robot allocates. */
  public void setRobot(Robot robot) {
    if (!models.containsKey(robot)) {
      models.put(robot, new MotionModel(robot, width, height));
    }
    model = Objects.requireNonNull(models.get(robot));
    times.setModel(model);
  }

  /** An empty route with room for any that {@link #plan} can find. */
  public TimedRoute newRoute() {
    return new TimedRoute(times.stateCount());
  }

  /** Fills in the route from cell (x, y), if there is one. */
  public boolean plan(PassageMap map, int x, int y, TimedRoute route) {
    if (map.isTarget(x, y)) {
      route.begin(x, y, Heading.NORTH, 0);
      return true;
    }
    int middle = points.middle(x, y);
    int time = times.flood(map, middle);
    if (time == RouteTimes.NEVER) {
      return false;
    }
    Heading heading = Heading.NORTH;
    while (firstLeg(map, middle, Bearings.of(heading), Turn.STOP, time) == NO_LEG) {
      heading = heading.turned(Direction.RIGHT);
    }
    route.begin(x, y, heading, time);
    descend(map, middle, route);
    return true;
  }

  private void descend(PassageMap map, int middle, TimedRoute route) {
    int point = middle;
    int bearing = Bearings.of(route.heading());
    int leg = firstLeg(map, point, bearing, Turn.STOP, route.ticks());
    while (turn(leg) != Turn.STOP) {
      point += steps(leg) * points.stepOffset(bearing);
      Direction side = Direction.RIGHT;
      int next = legAfter(map, point, bearing, turn(leg), side);
      if (next == NO_LEG) {
        side = Direction.LEFT;
        next = legAfter(map, point, bearing, turn(leg), side);
      }
      route.add(steps(leg), turn(leg), side);
      point += points.curveOffset(bearing, RoutePoints.curve(turn(leg), side));
      bearing = turn(leg).exitBearing(bearing, side);
      leg = next;
    }
    route.add(steps(leg), Turn.STOP, Direction.FRONT);
  }

  /** How a quickest route goes on after turning to this side, if any does. */
  private int legAfter(PassageMap map, int point, int bearing, Turn turn, Direction side) {
    int curve = RoutePoints.curve(turn, side);
    if ((points.curvesFrom(point, bearing) >> curve & 1) == 0) {
      return NO_LEG;
    }
    int end = point + points.curveOffset(bearing, curve);
    int timeLeft = times.timeFrom(point, bearing, turn) - model.turnTicks(turn);
    return firstLeg(map, end, turn.exitBearing(bearing, side), turn, timeLeft);
  }

  /** The first straight and turn from here that lead to a target in just the time left. */
  private int firstLeg(PassageMap map, int from, int bearing, Turn last, int timeLeft) {
    int offset = points.stepOffset(bearing);
    for (int steps = 0, point = from; points.isOpen(point); steps++, point += offset) {
      if (points.isMiddle(point)
          && map.isTarget(points.cellX(point), points.cellY(point))
          && model.straightTicks(last, steps, Turn.STOP) == timeLeft) {
        return leg(steps, Turn.STOP);
      }
      for (int curves = points.curvesFrom(point, bearing); curves != 0; curves &= curves - 1) {
        Turn turn = RoutePoints.turn(Integer.numberOfTrailingZeros(curves));
        int straight = model.straightTicks(last, steps, turn);
        if (times.timeFrom(point, bearing, turn) == timeLeft - straight) {
          return leg(steps, turn);
        }
      }
    }
    return NO_LEG;
  }

  private static int leg(int steps, Turn turn) {
    return steps * Turn.COUNT + turn.index();
  }

  private static int steps(int leg) {
    return leg / Turn.COUNT;
  }

  private static Turn turn(int leg) {
    return Turn.of(leg % Turn.COUNT);
  }
}
