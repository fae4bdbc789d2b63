package org.micromouse.runtime.motion;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.micromouse.runtime.grid.Heading;

/** When a robot that drives a route crosses each passage, and where it turns. */
public final class RouteTimetable {
  private final List<Heading> ways;
  private final int[] crossingTicks;
  private final int[] passagesBeforeTurns;
  private final int ticks;

  public RouteTimetable(TimedRoute route, MotionModel model) {
    ways = route.moves();
    crossingTicks = new int[ways.size()];
    passagesBeforeTurns = new int[Math.max(0, route.legCount() - 1)];
    RouteWalk walk = new RouteWalk(route);
    int crossed = 0;
    int now = 0;
    Turn last = Turn.STOP;
    for (int leg = 0; leg < route.legCount(); leg++) {
      Turn turn = route.turn(leg);
      int step = Bearings.stepLength(turn.startsOnDiagonal() ? 1 : 0);
      int length = route.steps(leg) * step;
      for (int done = step; done <= length; done += step) {
        walk.step();
        if (walk.isOnSide()) {
          crossingTicks[crossed++] =
              now
                  + model.ticksInto(
                      done, length, model.speed(last), model.speed(turn), model.topSpeed());
        }
      }
      now += model.straightTicks(last, route.steps(leg), turn);
      if (turn != Turn.STOP) {
        passagesBeforeTurns[leg] = crossed;
      }
      for (int i = 0, done = 0; i < turn.stepCount(); i++) {
        walk.step();
        done += Bearings.stepLength(walk.bearing());
        if (walk.isOnSide()) {
          crossingTicks[crossed++] = now + model.turnTicks(turn) * done / turn.length();
        }
      }
      now += model.turnTicks(turn);
      last = turn;
    }
    ticks = now;
  }

  /** The way through each passage in turn. */
  public List<Heading> ways() {
    return ways;
  }

  /** When a passage is crossed; they count from 0. */
  public int ticksAt(int passage) {
    return crossingTicks[passage];
  }

  /** When the robot stands again. */
  public int ticks() {
    return ticks;
  }

  /** For each turn, the passages that have been crossed when it begins. */
  public IntStream passagesBeforeTurns() {
    return Arrays.stream(passagesBeforeTurns);
  }
}
