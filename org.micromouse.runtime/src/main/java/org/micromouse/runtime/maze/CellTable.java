package org.micromouse.runtime.maze;

import java.util.List;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** The cells of a format that states each wall twice, checked against one another. */
final class CellTable {
  private final String file;
  private final Layout layout;
  private final byte[] walls;
  private final int[] lines;
  private final boolean[] given;

  CellTable(String file, int width, int height) {
    this.file = file;
    layout = Layout.of(width, height);
    walls = new byte[width * height];
    lines = new int[walls.length];
    given = new boolean[walls.length];
  }

  static String tooLarge(String dimension) {
    return "the maze is more than "
        + Layout.MAX_SIDE
        + " cells "
        + dimension
        + ", which is the limit";
  }

  /** Records a cell's {@link Heading#bit() compass bits} and the line that gave them. */
  void put(int x, int y, int bits, int line) throws MazeFormatException {
    int index = y * layout.width() + x;
    if (given[index] && walls[index] != bits) {
      throw new MazeFormatException(
          file, line, "cell " + new Cell(x, y) + " has other walls on line " + lines[index]);
    }
    given[index] = true;
    walls[index] = (byte) bits;
    lines[index] = line;
  }

  boolean has(int x, int y) {
    return given[y * layout.width() + x];
  }

  /** Every cell must have been put. */
  MazeFile finish(MazeFormat format) throws MazeFormatException {
    for (int x = 0; x < layout.width(); x++) {
      for (int y = 0; y < layout.height(); y++) {
        for (int side = 0; side < 4; side++) {
          check(x, y, Heading.of(side));
        }
      }
    }
    return new MazeFile(file, format, new Maze(layout, walls), Assumed.BOTH, List.of());
  }

  private void check(int x, int y, Heading side) throws MazeFormatException {
    int index = y * layout.width() + x;
    boolean wall = (walls[index] & side.bit()) != 0;
    if (!layout.contains(x + side.dx(), y + side.dy())) {
      if (!wall) {
        throw new MazeFormatException(
            file, lines[index], "the " + side.word() + " outer wall is open at " + new Cell(x, y));
      }
      return;
    }
    int beyond = index + side.dy() * layout.width() + side.dx();
    if (wall && (walls[beyond] & side.opposite().bit()) == 0) {
      Cell cell = new Cell(x, y);
      throw new MazeFormatException(
          file,
          lines[index],
          "two cells disagree: "
              + cell
              + " has a wall to the "
              + side.word()
              + ", but "
              + cell.next(side)
              + (lines[beyond] == lines[index] ? "" : " on line " + lines[beyond])
              + " has none to the "
              + side.opposite().word());
    }
  }
}
