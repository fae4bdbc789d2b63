package org.micromouse.runtime.motion;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;

/**
 * A route as motion commands. The robot stands in the middle of a cell, faces {@link #heading()}
 * and drives each <i>leg</i>: a straight, then a turn. The last turn is {@link Turn#STOP}. A
 * planner reuses its route; {@link #copy()} keeps one.
 */
public final class TimedRoute {
  private static final int STEP_BITS = 8;
  private static final int LEFT = 1 << 15;

  private final char[] legs;
  private int legCount;
  private int startX;
  private int startY;
  private Heading heading = Heading.NORTH;
  private int ticks;

  /** A corner of the drawn route, in cells: the middle of cell (0, 0) is (0.5, 0.5). */
  public record Point(double x, double y) {}

  TimedRoute(int capacity) {
    legs = new char[capacity];
  }

  void begin(int x, int y, Heading facing, int time) {
    startX = x;
    startY = y;
    heading = facing;
    ticks = time;
    legCount = 0;
  }

  void add(int steps, Turn turn, Direction side) {
    legs[legCount++] =
        (char) (steps | turn.index() << STEP_BITS | (side == Direction.LEFT ? LEFT : 0));
  }

  void setTicks(int time) {
    ticks = time;
  }

  public int startX() {
    return startX;
  }

  public int startY() {
    return startY;
  }

  public Heading heading() {
    return heading;
  }

  /** The time for the robot that it was planned for; see {@link MotionModel#seconds}. */
  public int ticks() {
    return ticks;
  }

  /** None if the robot stands on the target. */
  public int legCount() {
    return legCount;
  }

  /** The leg's straight, perhaps 0: in half cells, or on a diagonal in cells crossed. */
  public int steps(int leg) {
    return legs[leg] & ((1 << STEP_BITS) - 1);
  }

  public Turn turn(int leg) {
    return Turn.of((legs[leg] & ~LEFT) >> STEP_BITS);
  }

  /** Left or right; front for the stop. */
  public Direction side(int leg) {
    if (turn(leg) == Turn.STOP) {
      return Direction.FRONT;
    }
    return (legs[leg] & LEFT) == 0 ? Direction.RIGHT : Direction.LEFT;
  }

  public TimedRoute copy() {
    TimedRoute copy = new TimedRoute(legCount);
    copy.copyFrom(this);
    return copy;
  }

  void copyFrom(TimedRoute other) {
    begin(other.startX, other.startY, other.heading, other.ticks);
    legCount = other.legCount;
    System.arraycopy(other.legs, 0, legs, 0, legCount);
  }

  /** The way into each cell in turn. */
  public List<Heading> moves() {
    List<Heading> moves = new ArrayList<>();
    RouteWalk walk = new RouteWalk(this);
    for (Heading way = walk.cross(); way != null; way = walk.cross()) {
      moves.add(way);
    }
    return moves;
  }

  /** The line to draw, from the middle of the first cell to the middle of the last. */
  public List<Point> points() {
    List<Point> points = new ArrayList<>();
    RouteWalk walk = new RouteWalk(this);
    Point here = new Point(startX + 0.5, startY + 0.5);
    for (int bearing = -1; walk.step(); bearing = walk.bearing()) {
      if (walk.bearing() != bearing) {
        points.add(here);
      }
      here = new Point(walk.pointX() / 2.0, walk.pointY() / 2.0);
    }
    points.add(here);
    return points;
  }

  /** Such as {@code straight 4, IN_45 right, diagonal 3, OUT_45 left, STOP}. */
  @Override
  public String toString() {
    List<String> words = new ArrayList<>();
    for (int leg = 0; leg < legCount; leg++) {
      Turn turn = turn(leg);
      if (steps(leg) > 0) {
        words.add((turn.startsOnDiagonal() ? "diagonal " : "straight ") + steps(leg));
      }
      words.add(turn == Turn.STOP ? turn.name() : turn + " " + side(leg).word());
    }
    return String.join(", ", words);
  }
}
