package org.micromouse.runtime.motion;

import static org.micromouse.runtime.motion.Exits.LEFT;
import static org.micromouse.runtime.motion.Exits.RIGHT;
import static org.micromouse.runtime.motion.Exits.WALL;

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
  private final Map<Robot, LegTimes> legsOfRobots = new HashMap<>();
  private final Exits exits;
  private final RouteTimes times;
  private final RecentRoutes recent;
  private Robot robot;
  private LegTimes legs;

  public Planner(int width, int height, Robot robot) {
    this.width = width;
    this.height = height;
    this.robot = robot;
    legs = new LegTimes(robot, width, height);
    legsOfRobots.put(robot, legs);
    exits = new Exits(width, height);
    recent = new RecentRoutes(width, height);
    times = new RouteTimes(exits, height, legs);
  }

  /** Plans for this robot from now on. Only the first use of a robot allocates. */
  public void setRobot(Robot other) {
    if (!other.equals(robot)) {
      if (!legsOfRobots.containsKey(other)) {
        legsOfRobots.put(other, new LegTimes(other, width, height));
      }
      robot = other;
      legs = Objects.requireNonNull(legsOfRobots.get(other));
      times.setLegs(legs);
    }
  }

  /** An empty route with room for any that {@link #plan} can find. */
  public TimedRoute newRoute() {
    return new TimedRoute(times.stateCount());
  }

  /** Fills in the route from cell (x, y), if there is one. */
  public boolean plan(PassageMap map, int x, int y, TimedRoute route) {
    int exit = exits.cell(x, y);
    if (isTarget(map, exit)) {
      route.begin(x, y, Heading.NORTH, 0);
      return true;
    }
    Exits.Change change = exits.read(map);
    if (change == Exits.Change.PASSAGES) {
      times.dropEstimates();
    }
    if (change != Exits.Change.NONE) {
      recent.clear();
    } else if (recent.recall(map, x, y, legs, route)) {
      return true;
    }
    int time = times.flood(map, exit);
    if (time == RouteTimes.NEVER) {
      return false;
    }
    while (firstLeg(map, exit, Turn.STOP, RIGHT, time) == NO_LEG) {
      exit++;
    }
    route.begin(x, y, Heading.of(exit % 4), time);
    descend(map, exit, route);
    recent.add(map, legs, route);
    return true;
  }

  private void descend(PassageMap map, int first, TimedRoute route) {
    int exit = first;
    int side = RIGHT;
    int timeLeft = route.ticks();
    Turn last = Turn.STOP;
    int leg = firstLeg(map, exit, last, side, timeLeft);
    while (turn(leg) != Turn.STOP) {
      Turn turn = turn(leg);
      int passages = passage(leg);
      for (int passage = 0; passage < passages; passage++, side ^= 2) {
        exit = ahead(exit, last, side);
      }
      timeLeft -= legs.ticks(last, passages, turn);
      side = last.endsOnDiagonal() ? side : RIGHT;
      leg = firstLeg(map, after(exit, turn, side), turn, side ^ 2, timeLeft);
      if (leg == NO_LEG) {
        side = LEFT;
        leg = firstLeg(map, after(exit, turn, side), turn, side ^ 2, timeLeft);
      }
      route.add(
          LegTimes.steps(last, passages, turn),
          turn,
          side == RIGHT ? Direction.RIGHT : Direction.LEFT);
      exit = after(exit, turn, side);
      side ^= 2;
      last = turn;
    }
    route.add(LegTimes.steps(last, passage(leg), Turn.STOP), Turn.STOP, Direction.FRONT);
  }

  /**
   * The first straight and turn that lead to a target in just the time left.
   *
   * @param firstSide on a diagonal, that of the next corner
   */
  private int firstLeg(PassageMap map, int first, Turn last, int firstSide, int timeLeft) {
    int exit = first;
    for (int passage = 0, side = firstSide; exit != WALL; passage++, side ^= 2) {
      boolean isOpen = exits.into[exit] != WALL;
      for (Turn turn : LegTimes.turnsAfter(last)) {
        int ticks = legs.ticks(last, passage, turn);
        if (turn == Turn.STOP
            ? ticks == timeLeft && isTarget(map, exit)
            : isOpen
                && ticks != 0
                && times.timeFrom(exit, turn, side)
                    == timeLeft - ticks + legs.model().turnTicks(turn)) {
          return leg(passage, turn);
        }
      }
      exit = isOpen ? ahead(exit, last, side) : WALL;
    }
    return NO_LEG;
  }

  private int ahead(int exit, Turn last, int side) {
    return Exits.turned(exits.into[exit], exit, last.endsOnDiagonal() ? side : 0);
  }

  /** Passage 0 of the leg after a turn, or {@link Exits#WALL} if the turn does not fit. */
  private int after(int first, Turn turn, int side) {
    int exit = first;
    for (int corner = 0; corner < turn.corners(); corner++) {
      exit = Exits.turned(exits.into[exit], exit, side);
      if (exits.into[exit] == WALL) {
        return WALL;
      }
    }
    return turn == Turn.SEARCH_90 || turn.endsOnDiagonal() ? exit : ahead(exit, turn, side);
  }

  private boolean isTarget(PassageMap map, int exit) {
    return (map.targets(exits.y(exit)) >>> exits.x(exit) & 1) != 0;
  }

  private static int leg(int passage, Turn turn) {
    return passage * Turn.COUNT + turn.index();
  }

  private static int passage(int leg) {
    return leg / Turn.COUNT;
  }

  private static Turn turn(int leg) {
    return Turn.of(leg % Turn.COUNT);
  }
}
