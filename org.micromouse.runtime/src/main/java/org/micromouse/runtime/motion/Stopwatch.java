package org.micromouse.runtime.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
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
    /** Entered ready to turn, and crossed at search speed, as the way on was not told. */
    NEW,
    /** At top speed. */
    KNOWN
  }

  /** Waits for the time at which so much of the current stretch is done. */
  private record Gate(int length, LongConsumer listener) {}

  private final List<Gate> gates = new ArrayList<>();
  private MotionModel model;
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

  /** The time so far, with a stretch that is still being driven. */
  public long ticksNow() {
    return ticks + model.ticks(length, entrySpeed, 0, limit());
  }

  /** Changes the speeds of a standing robot. */
  public void use(MotionModel other) {
    model = other;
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

  /** Lets time pass in which the robot makes no ordinary move. */
  public void pass(long more) {
    ticks += more;
  }

  /**
   * Times the crossing of the side by which the robot has just left a cell. How hard it brakes
   * there depends on what follows, so the answer may come as late as the next stop.
   */
  public void timeCrossing(LongConsumer gate) {
    if (length == 0) {
      gate.accept(ticks);
    } else {
      gates.add(new Gate(length, gate));
    }
  }

  private void extend(int more, Pace cell) {
    if (cell == Pace.NEW) {
      endStretch(model.speed(Turn.SEARCH_90));
    } else if (length > 0 && pace == Pace.NEW) {
      endStretch(model.searchSpeed());
    }
    length += more;
    pace = cell;
  }

  private void endStretch(int exitSpeed) {
    if (length > 0) {
      for (int i = 0; i < gates.size(); i++) {
        Gate gate = gates.get(i);
        gate.listener.accept(
            ticks + model.ticksInto(gate.length, length, entrySpeed, exitSpeed, limit()));
      }
      gates.clear();
      ticks += model.ticks(length, entrySpeed, exitSpeed, limit());
    }
    length = 0;
    entrySpeed = exitSpeed;
  }

  private int limit() {
    return pace == Pace.NEW ? model.searchSpeed() : model.topSpeed();
  }
}
