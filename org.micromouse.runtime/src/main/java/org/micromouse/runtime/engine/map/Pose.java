package org.micromouse.runtime.engine.map;

import org.micromouse.runtime.grid.Ways;

/** Where the mouse is and which way it points. */
public final class Pose {
  private final Grid grid;
  private int cell;
  private int heading;

  public Pose(Grid grid) {
    this.grid = grid;
    toStart();
  }

  public int cell() {
    return cell;
  }

  public int heading() {
    return heading;
  }

  public void place(int newCell, int newHeading) {
    cell = newCell;
    heading = newHeading;
  }

  /** Turns on the spot to face a single way. */
  public void turn(int way) {
    heading = headingOf(way);
  }

  /** Moves one cell straight on. */
  public void advance() {
    cell = grid.next(cell, heading);
  }

  public void toStart() {
    cell = grid.start();
    heading = grid.layout().heading().index();
  }

  /** Whether the mouse is in one of the cells, after bringing them up to date. */
  public boolean isIn(CellSet cells) {
    cells.refresh();
    return cells.contains(cell);
  }

  /** The compass heading of a single way. */
  public int headingOf(int way) {
    return (heading + Integer.numberOfTrailingZeros(way)) & 3;
  }

  /** The cell that a single way leads to. */
  public int beyond(int way) {
    return grid.next(cell, headingOf(way));
  }

  /** Compass bits as sides of the mouse. */
  public int ways(int compassBits) {
    return Ways.fromCompass(compassBits, heading);
  }

  /** Sides of the mouse as compass bits. */
  public int compassBits(int ways) {
    return Ways.fromCompass(ways, -heading & 3);
  }
}
