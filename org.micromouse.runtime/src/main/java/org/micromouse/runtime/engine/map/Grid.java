package org.micromouse.runtime.engine.map;

import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;

/**
 * Numbers the cells so that a set of them is a few 64-bit words, each holding whole rows. One empty
 * word lies before and after the maze, so that looking past an outer wall needs no test.
 */
public final class Grid {
  public static final int NORTH = 0;
  public static final int EAST = 1;
  public static final int SOUTH = 2;
  public static final int WEST = 3;
  public static final int NO_CELL = -1;

  private final Layout layout;
  private final int width;
  private final int height;
  private final int stride;
  private final int words;
  private final int start;
  private final int rowShift;
  private final int[] offsets;

  public Grid(Layout layout) {
    this.layout = layout;
    width = layout.width();
    height = layout.height();
    rowShift = Integer.SIZE - Integer.numberOfLeadingZeros(width - 1);
    stride = 1 << rowShift;
    words = (stride * height + Long.SIZE - 1) / Long.SIZE;
    offsets = new int[] {stride, 1, -stride, -1};
    start = index(layout.start());
  }

  public Layout layout() {
    return layout;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The distance between the indexes of a cell and its northern neighbour: a power of two. */
  public int stride() {
    return stride;
  }

  /** How many words of a plane hold cells. They are numbered from 1. */
  public int words() {
    return words;
  }

  /** The index of the start cell. */
  public int start() {
    return start;
  }

  public int cellCount() {
    return width * height;
  }

  /** The length of an array with a place for every index. */
  public int indexLimit() {
    return (words + 2) * Long.SIZE;
  }

  public long[] newPlane() {
    return new long[words + 2];
  }

  public int index(int x, int y) {
    return Long.SIZE + (y << rowShift) + x;
  }

  public int index(Cell cell) {
    return index(cell.x(), cell.y());
  }

  public int x(int cell) {
    return cell & (stride - 1);
  }

  public int y(int cell) {
    return (cell - Long.SIZE) >> rowShift;
  }

  public Cell cell(int cell) {
    return new Cell(x(cell), y(cell));
  }

  public int next(int cell, int heading) {
    return cell + offsets[heading];
  }

  long row(long[] plane, int y) {
    int first = index(0, y);
    return plane[first >> 6] >>> first & -1L >>> -width;
  }

  /** The compass bits of a cell's sides that are not outer walls. */
  public int innerSides(int cell) {
    int x = x(cell);
    int y = y(cell);
    return (y < height - 1 ? 1 << NORTH : 0)
        | (x < width - 1 ? 1 << EAST : 0)
        | (y > 0 ? 1 << SOUTH : 0)
        | (x > 0 ? 1 << WEST : 0);
  }

  /**
   * The compass bits of a cell's neighbours that are in the plane beginning at {@code base}. The
   * bit of an outer wall means nothing.
   */
  public int neighboursIn(long[] plane, int base, int cell) {
    long row = Long.rotateRight(plane[base + (cell >> 6)], cell - 1);
    return bit(plane, base, cell + stride)
        | bit(plane, base, cell - stride) << SOUTH
        | ((int) row >> 1 & 1 << EAST)
        | ((int) row & 1) << WEST;
  }

  /** Adds to a set every cell that passages lead to, however far. */
  public void fill(CellSet cells, Edges passages) {
    cells.version++;
    for (boolean grew = true; grew; ) {
      grew = spread(cells.bits, 0, cells.bits, 0, passages, -1L);
    }
  }

  /** Writes the cells that one passage leads to from a set's cells. */
  public void step(CellSet source, long[] result, Edges passages) {
    spread(source.bits, 0, result, 0, passages, 0);
  }

  /**
   * Writes the next plane of an array: this one's cells and all that one passage leads to from
   * them.
   *
   * @return whether that added a cell
   */
  public boolean grow(long[] planes, int base, Edges passages) {
    return spread(planes, base, planes, base + words, passages, -1L);
  }

  /**
   * Repeats {@link #grow} until the last plane holds a cell, or nothing more is reached.
   *
   * @return the number of planes added
   */
  public int growTo(int cell, long[] planes, int base, Edges passages) {
    if (stride == 16 && words == 4) {
      return growClassicTo(cell, planes, base, passages);
    }
    int added = 0;
    for (int at = base; bit(planes, at, cell) == 0 && grow(planes, at, passages); at += words) {
      added++;
    }
    return added;
  }

  /** Most of a search's time goes here. A classic maze is four words, which stay in registers. */
  private static int growClassicTo(int cell, long[] planes, int base, Edges passages) {
    long[] east = passages.east;
    long[] north = passages.north;
    long first = planes[base + 1];
    long second = planes[base + 2];
    long third = planes[base + 3];
    long fourth = planes[base + 4];
    int at = base;
    while (bit(planes, at, cell) == 0) {
      long intoFirst = reached(0, first, second, east[1], north[1], 16);
      long intoSecond = reached(first & north[1], second, third, east[2], north[2], 16);
      long intoThird = reached(second & north[2], third, fourth, east[3], north[3], 16);
      long intoFourth = reached(third & north[3], fourth, 0, east[4], north[4], 16);
      long added =
          (intoFirst & ~first)
              | (intoSecond & ~second)
              | (intoThird & ~third)
              | (intoFourth & ~fourth);
      if (added == 0) {
        break;
      }
      first |= intoFirst;
      second |= intoSecond;
      third |= intoThird;
      fourth |= intoFourth;
      at += 4;
      planes[at + 1] = first;
      planes[at + 2] = second;
      planes[at + 3] = third;
      planes[at + 4] = fourth;
    }
    return (at - base) / 4;
  }

  /**
   * Passes the two contest sizes as constants, so that the JIT compiler unrolls the loop for each.
   */
  private boolean spread(
      long[] source, int from, long[] result, int to, Edges passages, long sourceKept) {
    if (stride == 16 && words == 4) {
      return spread(source, from, result, to, passages, sourceKept, 16, 4);
    } else if (stride == 32 && words == 16) {
      return spread(source, from, result, to, passages, sourceKept, 32, 16);
    }
    return spread(source, from, result, to, passages, sourceKept, stride, words);
  }

  private static boolean spread(
      long[] source,
      int from,
      long[] result,
      int to,
      Edges passages,
      long sourceKept,
      int stride,
      int words) {
    long[] east = passages.east;
    long[] north = passages.north;
    long added = 0;
    long risingFromBelow = 0;
    long cells = source[from + 1];
    for (int word = 1; word <= words; word++) {
      long above = source[from + word + 1];
      long reached = reached(risingFromBelow, cells, above, east[word], north[word], stride);
      risingFromBelow = cells & north[word];
      result[to + word] = (cells & sourceKept) | reached;
      added |= reached & ~cells;
      cells = above;
    }
    return added != 0;
  }

  /**
   * The cells of one word that a passage leads to, from that word's cells or its two neighbours'.
   *
   * @param risingFromBelow those cells of the word below that have a passage to the north
   */
  static long reached(
      long risingFromBelow, long cells, long above, long east, long north, int stride) {
    long sideways = (cells & east) << 1 | (cells >>> 1 & east);
    long upward = rowUp(cells & north, risingFromBelow, stride);
    return sideways | upward | (rowDown(cells, above, stride) & north);
  }

  /** A word moved one row north. Java would treat a shift by 64 as none. */
  static long rowUp(long word, long below, int stride) {
    return stride == Long.SIZE ? below : word << stride | below >>> (Long.SIZE - stride);
  }

  static long rowDown(long word, long above, int stride) {
    return stride == Long.SIZE ? above : above << (Long.SIZE - stride) | word >>> stride;
  }

  public static int opposite(int heading) {
    return heading ^ 2;
  }

  /** 1 if the plane beginning at {@code base} holds the cell, else 0. */
  public static int bit(long[] plane, int base, int cell) {
    return (int) (plane[base + (cell >> 6)] >>> cell) & 1;
  }
}
