package org.micromouse.runtime.motion;

import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Ways;

/**
 * Times ordinary moves, a cell at a time. The robot rolls on from cell to cell, takes corners as
 * {@link Turn#SEARCH_90}, and stops to turn round.
 */
public final class Stopwatch {
  private static final int HALF_CELL = Bearings.stepLength(0);

  /** How fast a cell may be driven through. */
  public enum Pace {
    /** At search speed, as its walls have yet to be read. */
    NEW,
    /** At top speed. */
    KNOWN
  }

  private final MotionModel model;
  private long ticks;
  private boolean moving;

  // The stretch of one pace that has been driven but not yet timed.
  private int length;
  private int entrySpeed;
  private Pace pace = Pace.KNOWN;

  public Stopwatch(MotionModel model) {
    this.model = model;
  }

  /** The time so far; complete whenever the robot stands. */
  public long ticks() {
    return ticks;
  }

  /** Leaves the cell that the robot is in by one side. */
  public void leave(Direction side, Pace cell) {
    if (!moving || side == Direction.BACK) {
      stop(cell);
      spin(side);
      moving = true;
      extend(HALF_CELL, Pace.KNOWN);
    } else if (side == Direction.FRONT) {
      extend(2 * HALF_CELL, cell);
    } else {
      endStretch(model.speed(Turn.SEARCH_90));
      ticks += model.turnTicks(Turn.SEARCH_90);
    }
  }

  /** Brakes to the middle of the cell that the robot has entered, unless it stands already. */
  public void stop(Pace cell) {
    if (moving) {
      extend(HALF_CELL, cell);
      endStretch(0);
      moving = false;
    }
  }

  /** Turns a standing robot on the spot. */
  public void spin(Direction side) {
    ticks += model.spinTicks(Ways.turn(side.bit()));
  }

  /** Lets a standing robot drive a whole route. */
  public void drive(TimedRoute route) {
    Turn last = Turn.STOP;
    for (int leg = 0; leg < route.legCount(); leg++) {
      Turn turn = route.turn(leg);
      ticks += model.straightTicks(last, route.steps(leg), turn) + model.turnTicks(turn);
      last = turn;
    }
  }

  private void extend(int more, Pace cell) {
    if (length > 0 && cell != pace) {
      endStretch(model.searchSpeed());
    }
    length += more;
    pace = cell;
  }

  private void endStretch(int exitSpeed) {
    if (length > 0) {
      int limit = pace == Pace.NEW ? model.searchSpeed() : model.topSpeed();
      ticks += model.ticks(length, entrySpeed, exitSpeed, limit);
    }
    length = 0;
    entrySpeed = exitSpeed;
  }
}
