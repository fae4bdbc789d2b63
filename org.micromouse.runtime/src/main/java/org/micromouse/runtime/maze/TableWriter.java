package org.micromouse.runtime.maze;

import java.util.Locale;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Writes a maze as a table in the usual layout: column by column, with the bits of a compass. */
final class TableWriter {
  private TableWriter() {}

  static boolean isContestSize(Layout layout) {
    return layout.width() == layout.height() && (layout.width() == 16 || layout.width() == 32);
  }

  static String num(Maze maze) {
    StringBuilder text = new StringBuilder();
    for (int x = 0; x < maze.layout().width(); x++) {
      for (int y = 0; y < maze.layout().height(); y++) {
        text.append(x).append(' ').append(y);
        for (Heading side : Heading.ALL) {
          text.append(maze.hasWall(x, y, side) ? " 1" : " 0");
        }
        text.append('\n');
      }
    }
    return text.toString();
  }

  static byte[] binary(Maze maze) {
    int side = maze.layout().width();
    byte[] bytes = new byte[side * side];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) maze.walls(i / side, i % side);
    }
    return bytes;
  }

  static String cArray(Maze maze) {
    byte[] bytes = binary(maze);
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
}
