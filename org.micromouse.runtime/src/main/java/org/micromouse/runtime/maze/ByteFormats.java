package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;

/** A byte of compass bits for each cell, column by column: as a binary file, or as a C array. */
final class ByteFormats {
  static final int LEAST_SIDE = 16;
  private static final int ALL_WALLS = 15;

  /** A cell's byte and the line that gave it, 0 in a binary file. */
  record Value(int bits, int line) {}

  private ByteFormats() {}

  static boolean holdsSize(Layout layout) {
    return layout.width() == layout.height() && (layout.width() == 16 || layout.width() == 32);
  }

  static boolean isMazeSize(int cells) {
    return cells == 16 * 16 || cells == 32 * 32;
  }

  static byte[] writeBinary(Maze maze) {
    int side = maze.layout().width();
    byte[] bytes = new byte[side * side];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) maze.walls(i / side, i % side);
    }
    return bytes;
  }

  static String writeC(Maze maze) {
    byte[] bytes = writeBinary(maze);
    StringBuilder text = new StringBuilder("/*\n").append(maze).append("*/\n\n");
    text.append("/* Cell (x, y) is at index ").append(maze.layout().width());
    text.append(" * x + y. Walls: north 1, east 2, south 4, west 8. */\n");
    text.append("const unsigned char maze[").append(bytes.length).append("] = {\n");
    for (int i = 0; i < bytes.length; i++) {
      text.append(i % 16 == 0 ? "  " : " ").append(String.format(Locale.ROOT, "0x%02X,", bytes[i]));
      text.append(i % 16 == 15 ? "\n" : "");
    }
    return text.append("};\n").toString();
  }

  /**
   * Empty if the bytes do not look like walls: too few are 1 to 15, or those are all white space.
   */
  static Optional<MazeFile> readBinary(String file, byte[] bytes) throws MazeFormatException {
    int walled = 0;
    int unprintable = 0;
    for (byte value : bytes) {
      walled += value > 0 && value <= ALL_WALLS ? 1 : 0;
      unprintable += value >= 0 && value <= ALL_WALLS && !Character.isWhitespace(value) ? 1 : 0;
    }
    // An empty 32x32 maze has walls in an eighth of its cells; a file of no maze size needs half.
    if (unprintable == 0 || walled <= bytes.length / (isMazeSize(bytes.length) ? 9 : 2)) {
      return Optional.empty();
    }
    List<Value> values = new ArrayList<>();
    for (byte value : bytes) {
      values.add(new Value(value & 0xFF, 0));
    }
    return Optional.of(cells(file, MazeFormat.BINARY, values, 0));
  }

  /** Checks the values of a whole maze; the line is where they end. */
  static MazeFile cells(String file, MazeFormat format, List<Value> values, int line)
      throws MazeFormatException {
    if (!isMazeSize(values.size())) {
      throw new MazeFormatException(
          file, line, "expected 256 cells (16x16) or 1024 (32x32), but found " + values.size());
    }
    int side = values.size() == 16 * 16 ? 16 : 32;
    CellTable table = new CellTable(file, side, side);
    for (int i = 0; i < values.size(); i++) {
      Value value = values.get(i);
      if (value.bits() > ALL_WALLS) {
        throw new MazeFormatException(
            file,
            value.line(),
            String.format(
                Locale.ROOT,
                "cell %s is 0x%02X, but its four walls add up to 0x0F at most",
                new Cell(i / side, i % side),
                value.bits()));
      }
      table.put(i / side, i % side, value.bits(), value.line());
    }
    return table.finish(format);
  }
}
