package org.micromouse.runtime.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** All that a mouse knows before it starts: the size, its start and the goal cells. */
public record Layout(int width, int height, Cell start, Heading heading, List<Cell> goal) {
  public static final int MAX_SIDE = 64;

  /** The classic contest maze. */
  public static final Layout CLASSIC = of(16, 16);

  /** Refuses, with a message for the user, a size, start or goal that no maze can have. */
  public Layout {
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
      throw new MazeMisfit(
          "a maze has 1 to " + MAX_SIDE + " cells a side, not " + width + "x" + height);
    }
    if (goal.isEmpty()) {
      throw new MazeMisfit("a maze needs a goal cell");
    }
    requireInside("start", start, width, height);
    for (Cell cell : goal) {
      requireInside("goal", cell, width, height);
    }
    goal = List.copyOf(new TreeSet<>(goal));
  }

  /** A maze that starts at (0,0) heading north and has its goal in the centre. */
  public static Layout of(int width, int height) {
    return new Layout(width, height, Cell.ORIGIN, Heading.NORTH, centre(width, height));
  }

  /** The middle cells: two along an even side, one along an odd side. */
  public static List<Cell> centre(int width, int height) {
    return box(new Cell((width - 1) / 2, (height - 1) / 2), new Cell(width / 2, height / 2));
  }

  /** The cells of the rectangle with these opposite corners. */
  public static List<Cell> box(Cell one, Cell other) {
    List<Cell> cells = new ArrayList<>();
    for (int y = Math.min(one.y(), other.y()); y <= Math.max(one.y(), other.y()); y++) {
      for (int x = Math.min(one.x(), other.x()); x <= Math.max(one.x(), other.x()); x++) {
        cells.add(new Cell(x, y));
      }
    }
    return cells;
  }

  public Layout withStart(Cell cell, Heading facing) {
    return new Layout(width, height, cell, facing, goal);
  }

  public Layout withGoal(List<Cell> cells) {
    return new Layout(width, height, start, heading, cells);
  }

  public boolean contains(int x, int y) {
    return isInside(x, y, width, height);
  }

  private static boolean isInside(int x, int y, int width, int height) {
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  private static void requireInside(String what, Cell cell, int width, int height) {
    if (!isInside(cell.x(), cell.y(), width, height)) {
      throw new MazeMisfit(
          "the " + what + " " + cell + " is outside the " + width + "x" + height + " maze");
    }
  }
}
