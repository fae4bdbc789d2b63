package org.micromouse.runtime.backend.mms;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.micromouse.runtime.backend.mms.Mms.Sprints;
import org.micromouse.runtime.engine.Backend;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.Bearings;
import org.micromouse.runtime.motion.RouteWalk;
import org.micromouse.runtime.motion.TimedRoute;

/** The mouse in mms. Its reset button counts as being picked up. */
final class MmsBackend implements Backend {
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  private final MmsLink mms;
  private final Sprints sprints;
  private final Consumer<String> log;

  MmsBackend(MmsLink mms, Sprints sprints, Consumer<String> log) {
    this.mms = mms;
    this.sprints = sprints;
    this.log = log;
  }

  @Override
  public int readWalls() {
    return (mms.askWhether("wallLeft") ? Ways.LEFT : Ways.NONE)
        | (mms.askWhether("wallFront") ? Ways.FRONT : Ways.NONE)
        | (mms.askWhether("wallRight") ? Ways.RIGHT : Ways.NONE);
  }

  @Override
  public int drive(Move move) {
    if (wasReset()) {
      return PICKED_UP;
    }
    turn(2 * move.turn().index());
    int cells = move.cells();
    if (cells == 0 || mms.act(cells == 1 ? "moveForward" : "moveForward " + cells)) {
      return cells;
    }
    // mms does not say how far a longer straight got, so no wall can be blamed.
    return cells == 1 ? 0 : PICKED_UP;
  }

  @Override
  public int driveRoute(Direction turn, TimedRoute route) {
    if (sprints == Sprints.SQUARE || wasReset()) {
      return DECLINED;
    }
    int facing = Bearings.turned(Bearings.of(route.heading()), -2 * turn.index());
    RouteWalk walk = new RouteWalk(route);
    for (boolean goesOn = walk.step(); goesOn; ) {
      turn(Bearings.turned(walk.bearing(), -facing));
      facing = walk.bearing();
      int steps = 0;
      for (; goesOn && walk.bearing() == facing; goesOn = walk.step()) {
        steps++;
      }
      if (!mms.act("moveForwardHalf " + steps) || wasReset()) {
        return PICKED_UP;
      }
    }
    return route.moves().size();
  }

  @Override
  public boolean readingsMayErr() {
    return false;
  }

  @Override
  public boolean awaitRestart() {
    if (!wasReset()) {
      log.accept("The mouse crashed. Press Reset to go on from the start with what it knows.");
      while (!wasReset()) {
        LockSupport.parkNanos(POLL_NANOS);
      }
    }
    return mms.act("ackReset");
  }

  private boolean wasReset() {
    return mms.askWhether("wasReset");
  }

  private void turn(int eighthsClockwise) {
    boolean right = eighthsClockwise <= Bearings.COUNT / 2;
    String command = right ? "turnRight" : "turnLeft";
    for (int left = right ? eighthsClockwise : Bearings.COUNT - eighthsClockwise;
        left > 0;
        left -= 2) {
      mms.act(left == 1 ? command + "45" : command);
    }
  }
}
