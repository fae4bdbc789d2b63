package org.micromouse.runtime.maze;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** A true maze, immutable: a layout and every wall. The outer walls always stand. */
public final class Maze {
  private final Layout layout;
  private final byte[] walls;

  /** Those of the walls that only stand in for an edge that nobody has seen. */
  private final byte @Nullable [] unknown;

  /** Takes over the arrays, whose cells must agree with each other and close the outer wall. */
  Maze(Layout layout, byte[] walls, byte @Nullable [] unknown) {
    this.layout = layout;
    this.unknown = unknown;
    this.walls = walls;
  }

  public Layout layout() {
    return layout;
  }

  /** The walls round a cell as {@link Heading#bit() compass bits}. */
  public int walls(int x, int y) {
    return walls[y * layout.width() + x];
  }

  public boolean hasWall(int x, int y, Heading side) {
    return (walls(x, y) & side.bit()) != 0;
  }

  /** Whether a wall is there only because nobody has seen the edge. Equality ignores this. */
  public boolean isUnknown(int x, int y, Heading side) {
    return unknown != null && (unknown[y * layout.width() + x] & side.bit()) != 0;
  }

  /** Whether this is a map with an {@linkplain #isUnknown unknown} edge, and not a whole maze. */
  public boolean hasUnknownEdges() {
    return unknown != null;
  }

  boolean hasWallsOf(Maze other) {
    return layout.width() == other.layout.width() && Arrays.equals(walls, other.walls);
  }

  /** The same walls with another start or goal. */
  public Maze withLayout(Layout other) {
    if (other.width() != layout.width() || other.height() != layout.height()) {
      throw new IllegalArgumentException("a new layout must keep the maze's size");
    }
    return new Maze(other, walls, unknown);
  }

  public Builder toBuilder() {
    return new Builder(
        layout, walls.clone(), unknown == null ? new byte[walls.length] : unknown.clone());
  }

  /** Starts from a maze with only its outer walls. */
  public static Builder builder(Layout layout) {
    int width = layout.width();
    byte[] walls = new byte[width * layout.height()];
    for (int x = 0; x < width; x++) {
      walls[x] |= (byte) Heading.SOUTH.bit();
      walls[walls.length - 1 - x] |= (byte) Heading.NORTH.bit();
    }
    for (int row = 0; row < walls.length; row += width) {
      walls[row] |= (byte) Heading.WEST.bit();
      walls[row + width - 1] |= (byte) Heading.EAST.bit();
    }
    return new Builder(layout, walls, new byte[walls.length]);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Maze maze
        && layout.equals(maze.layout)
        && Arrays.equals(walls, maze.walls);
  }

  @Override
  public int hashCode() {
    return 31 * layout.hashCode() + Arrays.hashCode(walls);
  }

  @Override
  public String toString() {
    return MazeDrawing.of(this).text();
  }

  /** Sets walls on both of their sides at once. */
  public static final class Builder {
    private final Layout layout;
    private final byte[] walls;
    private final byte[] unknown;

    private Builder(Layout layout, byte[] walls, byte[] unknown) {
      this.unknown = unknown;
      this.layout = layout;
      this.walls = walls;
    }

    /** Puts up a wall; an outer wall stands already. */
    public Builder close(int x, int y, Heading side) {
      set(walls, x, y, side, true);
      return set(unknown, x, y, side, false);
    }

    /** Takes down a wall, unless it is an outer wall. */
    public Builder open(int x, int y, Heading side) {
      set(walls, x, y, side, false);
      return set(unknown, x, y, side, false);
    }

    Builder closeUnknown(int x, int y, Heading side) {
      return close(x, y, side).set(unknown, x, y, side, true);
    }

    private Builder set(byte[] cells, int x, int y, Heading side, boolean on) {
      if (layout.contains(x + side.dx(), y + side.dy())) {
        int here = index(x, y);
        int beyond = index(x + side.dx(), y + side.dy());
        int back = side.opposite().bit();
        cells[here] = (byte) (on ? cells[here] | side.bit() : cells[here] & ~side.bit());
        cells[beyond] = (byte) (on ? cells[beyond] | back : cells[beyond] & ~back);
      }
      return this;
    }

    public boolean hasWall(int x, int y, Heading side) {
      return (walls[index(x, y)] & side.bit()) != 0;
    }

    public Maze build() {
      return new Maze(
          layout,
          walls.clone(),
          Arrays.equals(unknown, new byte[unknown.length]) ? null : unknown.clone());
    }

    private int index(int x, int y) {
      return y * layout.width() + x;
    }
  }
}
