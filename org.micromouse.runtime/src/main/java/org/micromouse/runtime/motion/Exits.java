package org.micromouse.runtime.motion;

/**
 * The planner's copy of a map. An <i>exit</i> is a cell and a heading, numbered as four times the
 * cell plus the heading. Cells are numbered from 1, and each stands for its northern exit.
 */
final class Exits {
  static final int WALL = 0;

  /** Sides, as quarter turns clockwise. */
  static final int RIGHT = 1;

  static final int LEFT = 3;

  /** For each exit, the cell that it leads into, or {@link #WALL}. */
  final int[] into;

  private final int width;
  private final long[] north;
  private final long[] east;
  private Change change = Change.NONE;

  /** What a map has that the last one had not. */
  enum Change {
    NONE,
    ONLY_WALLS,
    PASSAGES
  }

  Exits(int width, int height) {
    this.width = width;
    into = new int[4 * (width * height + 1)];
    north = new long[height];
    east = new long[height];
  }

  static int cellOf(int exit) {
    return exit & ~3;
  }

  /** The exit of a cell that lies so many quarter turns from another exit's heading. */
  static int turned(int cell, int exit, int quarterTurns) {
    return cell + (exit + quarterTurns & 3);
  }

  int cell(int x, int y) {
    return 4 * (y * width + x + 1);
  }

  int x(int exit) {
    return (exit / 4 - 1) % width;
  }

  int y(int exit) {
    return (exit / 4 - 1) / width;
  }

  /** Reads the walls. */
  Change read(PassageMap map) {
    change = Change.NONE;
    for (int y = 0; y < north.length; y++) {
      read(north, y, map.north(y), 0, 4 * width);
      read(east, y, map.east(y), 1, 4);
    }
    return change;
  }

  private void read(long[] rows, int y, long row, int heading, int offset) {
    long changed = rows[y] ^ row;
    rows[y] = row;
    for (long rest = changed; rest != 0; rest &= rest - 1) {
      int cell = cell(Long.numberOfTrailingZeros(rest), y);
      boolean isOpen = (row & Long.lowestOneBit(rest)) != 0;
      into[cell + heading] = isOpen ? cell + offset : WALL;
      into[cell + offset + heading + 2] = isOpen ? cell : WALL;
      change = isOpen || change == Change.PASSAGES ? Change.PASSAGES : Change.ONLY_WALLS;
    }
  }
}
