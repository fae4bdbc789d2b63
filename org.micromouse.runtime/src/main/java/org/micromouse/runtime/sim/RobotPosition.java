package org.micromouse.runtime.sim;

import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Where the robot is while a recorded run is replayed for scoring. */
final class RobotPosition {
  private final Layout layout;
  private final int width;
  private final int start;
  private final boolean[] goal;
  private int cell;
  private Heading heading;

  RobotPosition(Layout layout) {
    this.layout = layout;
    width = layout.width();
    start = number(layout.start());
    goal = new boolean[width * layout.height()];
    for (Cell part : layout.goal()) {
      goal[number(part)] = true;
    }
    cell = start;
    heading = layout.heading();
  }

  void toStart() {
    cell = start;
    heading = layout.heading();
  }

  /** Returns the side turned to. */
  Direction face(Heading way) {
    Direction side = heading.sideOf(way);
    heading = way;
    return side;
  }

  /** Returns the side by which the cell was left. */
  Direction drive(Heading way) {
    cell += way.dy() * width + way.dx();
    return face(way);
  }

  /** Counted row by row. */
  int cell() {
    return cell;
  }

  Heading heading() {
    return heading;
  }

  boolean isAtStart() {
    return cell == start;
  }

  boolean isAtGoal() {
    return goal[cell];
  }

  private int number(Cell place) {
    return place.y() * width + place.x();
  }
}
