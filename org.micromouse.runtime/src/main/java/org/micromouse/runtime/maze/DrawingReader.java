package org.micromouse.runtime.maze;

import java.util.Optional;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Reads a drawn grid: lines of posts with rows of cells between them, north first. */
final class DrawingReader {
  private static final int NORTH = Heading.NORTH.bit();
  private static final int EAST = Heading.EAST.bit();
  private static final int SOUTH = Heading.SOUTH.bit();
  private static final int WEST = Heading.WEST.bit();
  private static final int WIDEST_CELL = 4;

  private final Lines line;
  private final int pitch;
  private final int length;
  private final int indent;
  private final int width;
  private final DrawingMarks marks;

  /** North first, with a spare row at each end so that no line of posts is a special case. */
  private final byte[] rows;

  private int height;

  private DrawingReader(Lines line) {
    this.line = line;
    pitch = pitch(line);
    length = line.length();
    indent = line.indent();
    width = (length - 1) / pitch;
    marks = new DrawingMarks(line);
    rows = new byte[(Layout.MAX_SIDE + 2) * Math.min(width, Layout.MAX_SIDE)];
  }

  /** Empty if the text has no drawing. What stands above and below the drawing is ignored. */
  static Optional<MazeFile> read(Lines line) throws MazeFormatException {
    int rowAbove = 0;
    while (line.next()) {
      if (isPosts(line)) {
        if (rowAbove > 0) {
          throw new MazeFormatException(
              line.file(), rowAbove, "the north outer wall above this row is missing or damaged");
        }
        return Optional.of(new DrawingReader(line).read());
      }
      rowAbove = isRow(line) ? line.number() : 0;
    }
    return Optional.empty();
  }

  private MazeFile read() throws MazeFormatException {
    if (width > Layout.MAX_SIDE) {
      throw line.mistake(CellTable.tooLarge("wide"));
    }
    if ((length - 1) % pitch != 0) {
      throw line.mistake("the north outer wall does not end with a post: is the line cut short?");
    }
    int gap = readPosts();
    if (gap >= 0) {
      throw line.mistake("the north outer wall is open at x = " + gap);
    }
    int lastPosts = line.number();
    while (line.next() && ((gap >= 0 && line.at(0) == '|') || isRow(line) || isAmidDrawing())) {
      readRow();
      if (!line.next()) {
        throw line.mistake("the drawing ends without a south outer wall: is the file cut short?");
      }
      gap = readPosts();
      lastPosts = line.number();
    }
    if (height == 0 || gap >= 0) {
      throw new MazeFormatException(
          line.file(),
          lastPosts,
          height == 0
              ? "the drawing ends after its first line: is the file cut short?"
              : "the south outer wall is open at x = " + gap + ", or the file is cut short");
    }
    return marks.finish(
        pitch == 2 ? MazeFormat.COMPACT : MazeFormat.DRAWING, width, height, southFirst());
  }

  /** Whether a line that is not a valid row is a damaged one, and not the first of the notes. */
  private boolean isAmidDrawing() throws MazeFormatException {
    Lines ahead = line.copy();
    for (int distance = 0; distance == 0 || ahead.next(); distance++) {
      if (isPosts(ahead)) {
        if (line.at(0) == '|' || (distance == 1 && line.at(line.length() - 1) == '|')) {
          return true;
        }
        throw line.mistake(
            "expected a row of cells between two '|' here, since more of a drawing follows;"
                + " a file holds one maze");
      }
    }
    return false;
  }

  /** Returns the first open column, or -1 for an unbroken wall. */
  private int readPosts() throws MazeFormatException {
    if (!isPost(line.at(0))) {
      throw unexpected(0, "a post, '+' or 'o',");
    }
    requireLength();
    int gap = -1;
    int above = height * width;
    for (int x = 0, post = 0; x < width; x++, post += pitch) {
      if (isWallBetweenPosts(post + 1)) {
        rows[above + x] |= (byte) SOUTH;
        rows[above + width + x] = (byte) NORTH;
      } else if (gap < 0) {
        gap = x;
      }
      if (!isPost(line.at(post + pitch))) {
        throw unexpected(post + pitch, "a post, '+' or 'o',");
      }
    }
    return gap;
  }

  private boolean isWallBetweenPosts(int from) throws MazeFormatException {
    int last = from + pitch - 2;
    byte first = line.at(from);
    if (first == line.at(from + (pitch - 2) / 2) && first == line.at(last)) {
      if (first == '-' || first == ' ') {
        return first == '-';
      }
    }
    for (int i = from; i <= last; i++) {
      if (line.at(i) != ' ' && line.at(i) != '.') {
        throw unexpected(i, "a whole wall, '" + "-".repeat(pitch - 1) + "', or only spaces");
      }
    }
    marks.unrecordedWall();
    return true;
  }

  private void readRow() throws MazeFormatException {
    if (++height > Layout.MAX_SIDE) {
      throw line.mistake(CellTable.tooLarge("high"));
    }
    requireLength();
    int row = height * width;
    if (!isSideWall(0)) {
      throw unexpected(0, "'|'");
    }
    int west = WEST;
    for (int x = 0, side = 0; x < width; x++, side += pitch) {
      for (int i = side + 1; i < side + pitch; i++) {
        if (line.at(i) != ' ' && !marks.mark(line.at(i), x, height)) {
          throw unexpected(i, "a space, 'S' or 'G'");
        }
      }
      boolean east = isSideWall(side + pitch);
      rows[row + x] |= (byte) (west | (east ? EAST : 0));
      west = east ? WEST : 0;
    }
  }

  private boolean isSideWall(int index) throws MazeFormatException {
    byte character = line.at(index);
    if (character == '.') {
      marks.unrecordedWall();
    } else if (character != '|' && character != ' ') {
      throw unexpected(index, "'|' or a space");
    }
    return character != ' ';
  }

  private void requireLength() throws MazeFormatException {
    if (line.length() == length) {
      return;
    }
    for (int i = 0; i < line.length(); i++) {
      if (line.at(i) < ' ') {
        throw unexpected(i, "a space or a wall");
      }
    }
    boolean row = !isPost(line.at(0));
    int shortfall = length - line.length();
    if (row && shortfall > 1 && line.indent() == indent + shortfall) {
      throw line.mistake("the west outer wall is open");
    }
    if (row && shortfall > 0 && shortfall % pitch == 0) {
      throw line.mistake("the east outer wall is open, or the line is cut short");
    }
    throw line.mistake(
        "this line has " + line.length() + " characters, but the drawing's first has " + length);
  }

  private MazeFormatException unexpected(int index, String expected) {
    int column = line.indent() + index + 1;
    return line.mistake(
        "expected " + expected + " in column " + column + ", but found " + line.describe(index));
  }

  private byte[] southFirst() {
    byte[] walls = new byte[width * height];
    for (int y = 0; y < height; y++) {
      System.arraycopy(rows, (height - y) * width, walls, y * width, width);
    }
    return walls;
  }

  private static boolean isRow(Lines line) {
    return line.at(0) == '|' && line.hasOnly(" |.SGsg^>v<");
  }

  private static boolean isPosts(Lines line) {
    return isPost(line.at(0)) && pitch(line) > 1 && line.hasOnly("-o+ .O");
  }

  /** The distance from the line's first post to its second, or 0 if that is none of a maze's. */
  private static int pitch(Lines line) {
    for (int i = 1; i <= WIDEST_CELL && i < line.length(); i++) {
      if (isPost(line.at(i))) {
        return i;
      }
    }
    return 0;
  }

  private static boolean isPost(byte character) {
    return character == 'o' || character == '+' || character == 'O';
  }
}
