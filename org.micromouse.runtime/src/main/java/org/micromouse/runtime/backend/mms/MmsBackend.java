package org.micromouse.runtime.backend.mms;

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

  private final MmsLink mms;
  private final boolean drivesStraights;
  private final boolean drivesDiagonals;
  private final Consumer<String> log;

  MmsBackend(MmsLink mms, Sprints sprints, Consumer<String> log) {
    this.mms = mms;
    this.log = log;
    drivesStraights = mms.takesDistance("moveForward");
    drivesDiagonals = sprints == Sprints.DIAGONAL && mms.takesDistance("moveForwardHalf");
    if (sprints == Sprints.DIAGONAL && !drivesDiagonals) {
      log.accept("This version of mms has no diagonals, so the mouse drives whole cells.");
    }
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
    if (cells > 1 && drivesStraights) {
      // mms does not say how far a longer straight got, so no wall can be blamed.
      return mms.act("moveForward " + cells) ? cells : PICKED_UP;
    }
    int driven = 0;
    while (driven < cells && mms.act("moveForward")) {
      driven++;
    }
    return driven;
  }

  @Override
  public int driveRoute(Direction turn, TimedRoute route) {
    if (!drivesDiagonals || wasReset()) {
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
    }
    mms.awaitReset();
    return true;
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
