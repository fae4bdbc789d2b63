package org.micromouse.runtime.engine.map;

import org.micromouse.runtime.grid.Quadrant;

/** Cells that stay the same through a run. A strategy fills it while it is constructed. */
public final class Region extends CellSet {
  private final Grid grid;
  private int minX = Integer.MAX_VALUE;
  private int minY = Integer.MAX_VALUE;
  private int maxX = -1;
  private int maxY = -1;

  public Region(Grid grid) {
    super(grid);
    this.grid = grid;
  }

  /** Adds the part of a rectangle that lies in the maze. */
  public Region withBox(int x0, int y0, int x1, int y1) {
    int top = Math.min(Math.max(y0, y1), grid.height() - 1);
    int right = Math.min(Math.max(x0, x1), grid.width() - 1);
    for (int y = Math.max(Math.min(y0, y1), 0); y <= top; y++) {
      for (int x = Math.max(Math.min(x0, x1), 0); x <= right; x++) {
        include(grid.index(x, y));
      }
    }
    return this;
  }

  /** Adds one cell, if it lies in the maze. */
  public Region withCell(int x, int y) {
    return withBox(x, y, x, y);
  }

  /** Adds another region's cells. */
  public Region with(Region other) {
    for (int cell = other.first(); cell != Grid.NO_CELL; cell = other.after(cell)) {
      include(cell);
    }
    return this;
  }

  public int minX() {
    return minX;
  }

  public int minY() {
    return minY;
  }

  /** The cell's quadrant around this region's box, or around the whole maze if it is empty. */
  public Quadrant quadrantOf(int cell) {
    boolean empty = maxX < 0;
    return Quadrant.of(
        grid.x(cell),
        grid.y(cell),
        empty ? grid.width() / 2 : Quadrant.middle(minX, maxX),
        empty ? grid.height() / 2 : Quadrant.middle(minY, maxY));
  }

  private void include(int cell) {
    add(cell);
    minX = Math.min(minX, grid.x(cell));
    minY = Math.min(minY, grid.y(cell));
    maxX = Math.max(maxX, grid.x(cell));
    maxY = Math.max(maxY, grid.y(cell));
  }
}
