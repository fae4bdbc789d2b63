package org.micromouse.runtime.grid;

import org.jspecify.annotations.Nullable;

/** A place in the maze: x grows east and y north. Cells sort by row, then by column. */
public record Cell(int x, int y) implements Comparable<Cell> {
  public static final Cell ORIGIN = new Cell(0, 0);

  public Cell next(Heading heading) {
    return new Cell(x + heading.dx(), y + heading.dy());
  }

  @Override
  public int compareTo(Cell other) {
    return y == other.y ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
  }

  @Override
  public String toString() {
    return "(" + x + "," + y + ")";
  }

  /** Written out, as a record's own is slow until the JIT compiler has seen much of it. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell cell && x == cell.x && y == cell.y;
  }

  @Override
  public int hashCode() {
    return 31 * x + y;
  }
}
