package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/**
 * What the numbers of a table mean.
 *
 * @param sides the sides that the bits 1, 2, 4 and 8 stand for
 * @param meaning what a set bit is
 * @param run how many cells one row or column of the order has
 * @param runs how many of those there are
 */
record TableLayout(Order order, List<Heading> sides, Meaning meaning, int run, int runs) {
  enum Meaning {
    WALLS,
    OPEN,
    /** A wall, in a table that leaves out the outer wall. Such a table fits {@link #OPEN} too. */
    INNER
  }

  /** Whether the cells come column by column or row by row, and from which corner. */
  enum Order {
    COLUMNS_SW(Heading.NORTH, Heading.EAST),
    ROWS_SW(Heading.EAST, Heading.NORTH),
    ROWS_NW(Heading.EAST, Heading.SOUTH),
    COLUMNS_NW(Heading.SOUTH, Heading.EAST),
    COLUMNS_SE(Heading.NORTH, Heading.WEST),
    ROWS_SE(Heading.WEST, Heading.NORTH),
    ROWS_NE(Heading.WEST, Heading.SOUTH),
    COLUMNS_NE(Heading.SOUTH, Heading.WEST);

    private final Heading along;
    private final Heading across;

    Order(Heading along, Heading across) {
      this.along = along;
      this.across = across;
    }

    boolean byRows() {
      return along.dx() != 0;
    }

    boolean fromEast() {
      return along == Heading.WEST || across == Heading.WEST;
    }

    boolean fromNorth() {
      return along == Heading.SOUTH || across == Heading.SOUTH;
    }

    String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** The layout of the formats that we write. */
  static TableLayout usual(int run, int runs) {
    return new TableLayout(Order.COLUMNS_SW, Heading.ALL, Meaning.WALLS, run, runs);
  }

  boolean isUsual() {
    return order == Order.COLUMNS_SW && sides.equals(Heading.ALL) && meaning == Meaning.WALLS;
  }

  TableLayout with(Meaning other) {
    return new TableLayout(order, sides, other, run, runs);
  }

  /** The eight layouts that give this maze turned and mirrored. No wall tells them apart. */
  List<TableLayout> turnedAndMirrored() {
    List<TableLayout> layouts = new ArrayList<>();
    for (Order other : Order.values()) {
      List<Heading> renamed = new ArrayList<>();
      for (Heading side : sides) {
        boolean along = side == order.along || side == order.along.opposite();
        Heading onward = along ? other.along : other.across;
        renamed.add(side == order.along || side == order.across ? onward : onward.opposite());
      }
      layouts.add(new TableLayout(other, renamed, meaning, run, runs));
    }
    return layouts;
  }

  int width() {
    return order.byRows() ? run : runs;
  }

  int height() {
    return order.byRows() ? runs : run;
  }

  int index(int x, int y) {
    int column = order.fromEast() ? width() - 1 - x : x;
    int row = order.fromNorth() ? height() - 1 - y : y;
    return order.byRows() ? row * run + column : column * run + row;
  }

  Cell cell(int index) {
    int column = order.byRows() ? index % run : index / run;
    int row = order.byRows() ? index / run : index % run;
    return new Cell(
        order.fromEast() ? width() - 1 - column : column,
        order.fromNorth() ? height() - 1 - row : row);
  }

  /** A number as {@link Heading#bit() compass bits}. */
  int walls(int value) {
    int walls = 0;
    for (int bit = 0; bit < 4; bit++) {
      walls |= ((value >> bit & 1) == 0) == (meaning == Meaning.OPEN) ? sides.get(bit).bit() : 0;
    }
    return walls;
  }

  /** The walls of all cells, in the order of a {@link Maze}. */
  byte[] walls(int[] values) {
    byte[] byValue = new byte[16];
    byValue[0] = (byte) (meaning == Meaning.OPEN ? 15 : 0);
    for (int value = 1; value < byValue.length; value++) {
      int side = sides.get(Integer.numberOfTrailingZeros(value)).bit();
      byValue[value] = (byte) (byValue[value & (value - 1)] ^ side);
    }
    int width = width();
    byte[] walls = new byte[run * runs];
    int first = index(0, 0);
    int eastward = index(1, 0) - first;
    int nextRow = index(0, 1) - first - (width - 1) * eastward;
    for (int cell = 0, x = 0, index = first; cell < walls.length; cell++) {
      walls[cell] = byValue[values[index] & 15];
      x = x + 1 < width ? x + 1 : 0;
      index += x > 0 ? eastward : nextRow;
    }
    for (int index = 0; meaning == Meaning.INNER && index < walls.length; index++) {
      walls[index] ^= (byte) outerSides(index % width, index / width);
    }
    return walls;
  }

  private int outerSides(int x, int y) {
    return (y == height() - 1 ? Heading.NORTH.bit() : 0)
        | (x == width() - 1 ? Heading.EAST.bit() : 0)
        | (y == 0 ? Heading.SOUTH.bit() : 0)
        | (x == 0 ? Heading.WEST.bit() : 0);
  }

  Maze maze(int[] values) {
    return new Maze(Layout.of(width(), height()), walls(values), null);
  }

  /** The walls of the south-west cell. */
  int startWalls(int[] values) {
    return walls(values[index(0, 0)]) ^ (meaning == Meaning.INNER ? outerSides(0, 0) : 0);
  }

  /** Such as {@code nesw}. */
  String letters() {
    StringBuilder letters = new StringBuilder();
    sides.forEach(side -> letters.append(Character.toLowerCase(side.letter())));
    return letters.toString();
  }

  /** All that {@code --layout} can say about it. */
  List<String> words() {
    return List.of(order.word(), letters(), meaning.name().toLowerCase(Locale.ROOT), size());
  }

  String size() {
    return width() + "x" + height();
  }

  /** Such as "row by row from the north-west, with walls north 1, east 2, south 4, west 8". */
  String describe(NumberTable table) {
    List<String> bits = new ArrayList<>();
    for (int bit = 0; bit < 4; bit++) {
      bits.add(sides.get(bit).word() + (table.hasBits() ? " " + (1 << bit) : ""));
    }
    String byPlace = order.byRows() ? "by row and column" : "by column and row";
    String inTurn = order.byRows() ? "row by row" : "column by column";
    return (table.hasCoordinates() ? byPlace : inTurn)
        + (" from the "
            + (order.fromNorth() ? "north" : "south")
            + (order.fromEast() ? "-east" : "-west"))
        + switch (meaning) {
          case WALLS -> ", with walls ";
          case OPEN -> ", with openings ";
          case INNER -> ", with only the inner walls ";
        }
        + String.join(", ", bits);
  }
}
