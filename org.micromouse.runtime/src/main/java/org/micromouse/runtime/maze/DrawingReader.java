package org.micromouse.runtime.maze;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Lattice.Strip;

/** Reads a {@link Lattice}: where a sign stands says whether it is a post, a wall or a mark. */
final class DrawingReader {
  private static final int SHORTEST_ROUTE = 3;

  private enum Stroke {
    OPEN,
    WALL,
    UNKNOWN
  }

  private final String file;
  private final Lattice lattice;
  private final NorthWall top;
  private final List<Strip> strips;
  private final int pitch;

  /** 1 if a cell is wider than the three signs that the quick look at it takes in; else 0. */
  private final int wide;

  private final int width;
  private final int height;
  private final String wholeWall;
  private final DrawingMarks marks;

  /** For each strip, a bit for the edge of each column. */
  private final long[] walls;

  private final long[] unknown;

  /** What is drawn for nothing, beside the space. */
  private final char floor;

  private @Nullable MazeFormatException firstFault;

  /** Whether the lines above the first fault are enough of a maze to show what was meant. */
  private boolean beginsWell;

  private int faults;
  private int innerWalls;
  private int openRows;
  private int openColumns;

  /** In one piece, which is too long for the JIT to compile anew into each of its callers. */
  DrawingReader(String file, Lattice lattice) {
    this.file = file;
    this.lattice = lattice;
    top = lattice.top();
    strips = lattice.strips();
    pitch = lattice.pitch();
    wide = pitch > 4 ? 1 : 0;
    String north = strips.get(0).signs();
    width = (north.length() - 1) / pitch;
    height = strips.size() / 2;
    wholeWall = north.substring(1, Math.min(pitch, north.length()));
    marks = new DrawingMarks(file);
    walls = new long[strips.size()];
    unknown = new long[walls.length];
    floor = top.across() == '-' && Signs.isPlainPost(top.corner()) ? ' ' : floor();
    if (width > Layout.MAX_SIDE) {
      fault(strips.get(0), () -> MazeFormatException.tooLarge("wide"));
      return;
    }
    if ((north.length() - 1) % pitch != 0) {
      fault(
          strips.get(0),
          () -> "the north outer wall does not end with a post: is the line cut short?");
    }
    for (int index = 0; index < strips.size(); index++) {
      Strip strip = strips.get(index);
      if (index > 2 * Layout.MAX_SIDE) {
        fault(strip, () -> MazeFormatException.tooLarge("high"));
        return;
      } else if (!strip.misfit().isEmpty()) {
        fault(strip, strip::misfit);
      } else if (index % 2 == 0) {
        readPosts(index, height - index / 2);
      } else {
        readRow(index, height - 1 - index / 2);
      }
    }
    Strip last = strips.get(strips.size() - 1);
    if (height == 0) {
      fault(last, () -> "the drawing ends after its first line: is the file cut short?");
    } else if (strips.size() % 2 == 0) {
      fault(last, () -> "the drawing ends without a south outer wall: is the file cut short?");
    }
  }

  int faults() {
    return faults;
  }

  Lattice lattice() {
    return lattice;
  }

  /** False for the boxes, banners and tables that texts and programs are full of. */
  boolean looksLikeMaze() {
    if (width > Layout.MAX_SIDE) {
      return strips.size() > 8
          && strips.get(2).signs().contains(" ")
          && strips.stream().allMatch(it -> it.misfit().isEmpty());
    }
    boolean posts =
        !wholeWall.isEmpty()
            && width > 1
            && strips.get(0).signs().charAt(pitch) != wholeWall.charAt(0);
    int oddities = faults + marks.oddities();
    if (width < 2 || height < 2) {
      return oddities == 0
          && (posts || height > 1)
          && openRows + openColumns > 0
          && top.corner() == '+';
    }
    return openRows > 0
        && openColumns > 0
        && (posts || innerWalls > 0)
        && (beginsWell || oddities * 5 <= width * height + 1);
  }

  MazeFile result() throws MazeFormatException {
    if (firstFault != null) {
      throw firstFault;
    }
    MazeFormat format = pitch == 2 ? MazeFormat.COMPACT : MazeFormat.DRAWING;
    return marks.finish(
        lattice.isPlain() ? format : null,
        width,
        height,
        cells(walls, 1),
        marks.hasUnknownEdges() ? cells(unknown, 0) : null);
  }

  /**
   * In a drawing in which no edge is blank, dots or the sign between blocks stand for the openings.
   */
  private char floor() {
    boolean dots = false;
    for (int index = 1; index < strips.size() - 1; index++) {
      String signs = strips.get(index).signs();
      for (int i = index % 2 == 1 ? pitch : pitch / 2; i < signs.length() - 1; i += pitch) {
        if (signs.charAt(i) == ' ') {
          return ' ';
        }
        dots |= signs.charAt(i) == '.';
      }
    }
    return top.floor() == ' ' && dots && top.across() != '.' ? '.' : top.floor();
  }

  /** Posts with the south edges of row {@code y} between them. */
  private void readPosts(int index, int y) {
    Strip strip = strips.get(index);
    byte[] signs = strip.part().ascii();
    int offset = strip.part().offset();
    int across = top.across();
    long closed = 0;
    long unusual = 0;
    for (int x = 0, post = offset; x < width; x++, post += pitch) {
      int sign = signs[post + 1];
      int other = (sign ^ across) * (sign ^ ' ') | (signs[post] ^ signs[offset]);
      other |= (signs[post + pitch / 2] ^ sign) | (signs[post + pitch - 1] ^ sign) | wide;
      closed |= bit(sign ^ ' ', x);
      unusual |= bit(other, x);
    }
    walls[index] = closed;
    for (; unusual != 0; unusual &= unusual - 1) {
      int x = Long.numberOfTrailingZeros(unusual);
      set(index, x, between(strip, x * pitch + 1));
      if (Character.toUpperCase(strip.part().at(x * pitch)) == 'G'
          && x > 0
          && y > 0
          && y < height) {
        marks.goalRoundPost(x, y);
      }
    }
    int gap = Long.numberOfTrailingZeros(~walls[index]);
    if (gap < width && index == 0) {
      fault(strip, () -> "the north outer wall is open at x = " + gap);
    } else if (gap < width && index == strips.size() - 1) {
      fault(
          strip, () -> "the south outer wall is open at x = " + gap + ", or the file is cut short");
    } else if (gap < width || unknown[index] != 0) {
      openRows++;
    }
  }

  /** Bit {@code x} unless the value is 0. It does not branch, since walls cannot be predicted. */
  private static long bit(int value, int x) {
    return (long) ((value | -value) >>> 31) << x;
  }

  private Stroke between(Strip strip, int from) {
    String signs = strip.signs();
    int end = from + pitch - 1;
    char first = signs.charAt(from);
    boolean even = Signs.count(signs.substring(from, end), first) == pitch - 1;
    if (even && (first == ' ' || first == floor)) {
      return Stroke.OPEN;
    } else if (even && (first == top.across() || Signs.isIn(Signs.ACROSS, first))) {
      return Stroke.WALL;
    } else if (signs.startsWith(wholeWall, from) && isWallLike(wholeWall)) {
      return Stroke.WALL;
    }
    Stroke stroke = Stroke.OPEN;
    for (int i = from; i < end; i++) {
      char sign = signs.charAt(i);
      if (sign != top.across() && Signs.isIn(Signs.UNKNOWN, sign)) {
        stroke = stroke == Stroke.OPEN ? unknown(strip, sign) : stroke;
      } else if (sign != ' ' && !isRoute(strip, sign)) {
        unexpected(
            strip,
            i,
            "a whole wall, '"
                + String.valueOf(top.across()).repeat(pitch - 1)
                + "', or only spaces");
        return Stroke.WALL;
      }
    }
    return stroke;
  }

  /** Whether the north wall's first piece shows how walls are drawn here, as in {@code + - +}. */
  private boolean isWallLike(String piece) {
    return strips.get(0).signs().startsWith(piece, (width - 1) * pitch + 1)
        && piece.chars().anyMatch(it -> it > ' ' && it != '.');
  }

  /** The cells of row {@code y}, each with its east edge. */
  private void readRow(int index, int y) {
    Strip strip = strips.get(index);
    char west = strip.part().at(0);
    if (!top.isUpright(west) && !Signs.isIn(Signs.UNKNOWN, west)) {
      fault(strip, () -> "expected a row of cells between two '" + top.side() + "' here");
      return;
    } else if (beside(strip, 0) == Stroke.OPEN) {
      fault(strip, () -> "the west outer wall is open");
    }
    byte[] signs = strip.part().ascii();
    int upright = top.side();
    long closed = 0;
    long unusual = 0;
    for (int x = 0, edge = strip.part().offset() + pitch; x < width; x++, edge += pitch) {
      int sign = signs[edge];
      int other = (sign ^ upright) * (sign ^ ' ');
      other |=
          (signs[edge - pitch + 1] ^ ' ')
              | (signs[edge - pitch / 2] ^ ' ')
              | (signs[edge - 1] ^ ' ')
              | wide;
      closed |= bit(sign ^ ' ', x);
      unusual |= bit(other, x);
    }
    walls[index] = closed;
    for (; unusual != 0; unusual &= unusual - 1) {
      int x = Long.numberOfTrailingZeros(unusual);
      for (int i = x * pitch + 1; i < (x + 1) * pitch; i++) {
        mark(strip, i, x, y);
      }
      set(index, x, beside(strip, (x + 1) * pitch));
    }
    openColumns += width - Long.bitCount(walls[index] & ~unknown[index]);
    innerWalls += Math.max(0, Long.bitCount(walls[index]) - 1);
    if (walls[index] >>> (width - 1) == 0) {
      fault(strip, () -> "the east outer wall is open");
    }
  }

  private void mark(Strip strip, int index, int x, int y) {
    char sign = strip.part().at(index);
    if (sign == ' ' || sign == floor) {
      return;
    }
    boolean minus = sign == '-' && Character.isDigit(strip.signs().charAt(index + 1));
    boolean wall = top.isUpright(sign) || sign == top.across() || Signs.isBox(sign) || sign == '+';
    if ((wall && !minus) || !Signs.isPrintable(sign)) {
      unexpected(strip, index, "a space or a mark, such as 'S' or 'G',");
    } else if (!minus && !marks.mark(sign, x, y, strip.line())) {
      fault(
          strip, () -> "a maze has one start, and line " + marks.startLine() + " marks it already");
    }
  }

  private Stroke beside(Strip strip, int index) {
    char sign = strip.part().at(index);
    if (sign == ' ' || sign == floor) {
      return Stroke.OPEN;
    } else if (top.isUpright(sign)) {
      return Stroke.WALL;
    } else if (Signs.isIn(Signs.UNKNOWN, sign)) {
      return unknown(strip, sign);
    } else if (isRoute(strip, sign)) {
      return Stroke.OPEN;
    }
    unexpected(strip, index, "'" + top.side() + "' or a space");
    return Stroke.WALL;
  }

  private Stroke unknown(Strip strip, char sign) {
    marks.unknownEdge(sign, strip.line());
    return Stroke.UNKNOWN;
  }

  /** A single star is rather a slip than a route. */
  private boolean isRoute(Strip strip, char sign) {
    return sign == Signs.ROUTE
        && sign != top.across()
        && (Signs.count(strip.signs(), sign) >= SHORTEST_ROUTE
            || strips.stream().filter(it -> it.signs().indexOf(sign) >= 0).count()
                >= SHORTEST_ROUTE);
  }

  private void set(int index, int x, Stroke stroke) {
    walls[index] = stroke == Stroke.OPEN ? walls[index] & ~(1L << x) : walls[index] | 1L << x;
    unknown[index] |= stroke == Stroke.UNKNOWN ? 1L << x : 0;
  }

  /** The compass bits of each cell, from the edges of the strips and those of the west wall. */
  private byte[] cells(long[] edges, long westWall) {
    byte[] cells = new byte[width * height];
    for (int y = 0; y < height; y++) {
      int row = 2 * (height - y) - 1;
      long north = edges[row - 1];
      long east = edges[row];
      long south = edges[row + 1];
      long west = east << 1 | westWall;
      for (int x = 0; x < width; x++) {
        cells[y * width + x] =
            (byte)
                ((north >> x & 1)
                    | (east >> x & 1) << 1
                    | (south >> x & 1) << 2
                    | (west >> x & 1) << 3);
      }
    }
    return cells;
  }

  private void unexpected(Strip strip, int index, String expected) {
    fault(
        strip,
        () ->
            "expected "
                + expected
                + " in column "
                + lattice.column(strip, index)
                + ", but found "
                + Signs.describe(strip.signs().charAt(index)));
  }

  private void fault(Strip strip, Supplier<String> reason) {
    if (faults++ == 0) {
      beginsWell = innerWalls >= 2 && openRows >= 2 && openColumns >= 4 && marks.oddities() == 0;
      firstFault = new MazeFormatException(file, strip.line(), reason.get());
    }
  }
}
