package org.micromouse.runtime.maze;

import java.util.Arrays;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** A true maze, immutable: a layout and every wall. The outer walls always stand. */
public final class Maze {
  private final Layout layout;
  private final byte[] walls;

  /** Takes over the array, whose cells must agree with each other and close the outer wall. */
  Maze(Layout layout, byte[] walls) {
    this.layout = layout;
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

  /** The same walls with another start or goal. */
  public Maze withLayout(Layout other) {
    if (other.width() != layout.width() || other.height() != layout.height()) {
      throw new IllegalArgumentException("a new layout must keep the maze's size");
    }
    return new Maze(other, walls);
  }

  public Builder toBuilder() {
    return new Builder(layout, walls.clone());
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
    return new Builder(layout, walls);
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

    private Builder(Layout layout, byte[] walls) {
      this.layout = layout;
      this.walls = walls;
    }

    /** Puts up a wall; an outer wall stands already. */
    public Builder close(int x, int y, Heading side) {
      if (layout.contains(x + side.dx(), y + side.dy())) {
        walls[index(x, y)] |= (byte) side.bit();
        walls[index(x + side.dx(), y + side.dy())] |= (byte) side.opposite().bit();
      }
      return this;
    }

    /** Takes down a wall, unless it is an outer wall. */
    public Builder open(int x, int y, Heading side) {
      if (layout.contains(x + side.dx(), y + side.dy())) {
        walls[index(x, y)] &= (byte) ~side.bit();
        walls[index(x + side.dx(), y + side.dy())] &= (byte) ~side.opposite().bit();
      }
      return this;
    }

    public boolean hasWall(int x, int y, Heading side) {
      return (walls[index(x, y)] & side.bit()) != 0;
    }

    public Maze build() {
      return new Maze(layout, walls.clone());
    }

    private int index(int x, int y) {
      return y * layout.width() + x;
    }
  }
}
