package org.micromouse.runtime.engine.map;

import java.util.Arrays;
import org.micromouse.runtime.grid.Passages;

/**
 * Groups the posts that known walls join. If the two posts of a gap are in one group, walls run all
 * round one side of the gap, so it is the only entrance to that side.
 *
 * <p>What those walls enclose is known without a search too. Going north along a wall adds the
 * weight of the cells to its west, and going south takes it off, so that a loop adds up to the
 * weight inside it, negative if clockwise. Each post keeps the sum along the walls from one of its
 * group.
 */
final class PostGroups {
  /** A cell weighs 1, and a needed one this much more, which outweighs all cells of a maze. */
  private static final int NEEDED = 1 << 13;

  private static final int NO_POST = -1;

  /** A cell of the grid with no passage. */
  private static final int IN_THE_MARGIN = 0;

  private final Grid grid;

  /** Posts are numbered with a margin all round, so that each has four neighbours. */
  private final int columns;

  private final int[] unjoined;
  private final int[] group;
  private final int[] nextInGroup;
  private final int[] groupSize;
  private final int[] sums;

  /** For each post, what going north from it adds. */
  private final int[] northward;

  /** For each post, the cell to its south-west. */
  private final int[] cells;

  /** Entrances not yet taken, each as four times a cell plus north or east. */
  private final int[] entrances;

  private int entranceCount;
  private int neededCount;

  PostGroups(Grid grid) {
    this.grid = grid;
    columns = grid.width() + 2;
    int posts = columns * (grid.height() + 3);
    unjoined = new int[posts];
    group = new int[posts];
    nextInGroup = new int[posts];
    groupSize = new int[posts];
    sums = new int[posts];
    northward = new int[posts];
    cells = new int[posts];
    entrances = new int[2 * posts];
    Arrays.fill(unjoined, NO_POST);
    for (int y = 0; y <= grid.height(); y++) {
      for (int x = 0; x <= grid.width(); x++) {
        unjoined[post(x, y)] = post(x, y);
        cells[post(x, y)] = x > 0 && y > 0 ? grid.index(x - 1, y - 1) : IN_THE_MARGIN;
      }
    }
  }

  /** Starts again from the map's walls, and finds every single entrance anew. */
  void rebuild(WallMap map, CellSet needed) {
    entranceCount = 0;
    neededCount = 0;
    System.arraycopy(unjoined, 0, group, 0, group.length);
    System.arraycopy(unjoined, 0, nextInGroup, 0, group.length);
    Arrays.fill(groupSize, 1);
    Arrays.fill(sums, 0);
    for (int y = 0; y < grid.height(); y++) {
      long row = needed.row(y) & ~map.sealed.row(y);
      neededCount += Long.bitCount(row);
      for (int x = 0, post = post(0, y); x < grid.width(); x++, post++, row >>>= 1) {
        northward[post + 1] = northward[post] + 1 + (int) (row & 1) * NEEDED;
      }
      join(grid.index(0, y), Grid.WEST);
    }
    for (int x = 0; x < grid.width(); x++) {
      join(grid.index(x, 0), Grid.SOUTH);
    }
    Edges possible = map.edges(Passages.POSSIBLE);
    for (int y = 0; y < grid.height(); y++) {
      joinWalls(y, possible.northRow(grid, y), Grid.NORTH);
      joinWalls(y, possible.eastRow(grid, y), Grid.EAST);
    }
  }

  /** Adds a wall; false if its posts were joined already, so that it cuts the maze in two. */
  boolean join(int cell, int heading) {
    int southWest = post(grid.x(cell), grid.y(cell));
    int from = southWest + (heading == Grid.NORTH ? columns : heading == Grid.EAST ? 1 : 0);
    boolean runsNorth = (heading & 1) != 0;
    int to = from + (runsNorth ? columns : 1);
    if (group[from] == group[to]) {
      return false;
    }
    int lack = sums[from] + (runsNorth ? northward[from] : 0) - sums[to];
    if (groupSize[group[from]] < groupSize[group[to]]) {
      merge(from, to, -lack);
    } else {
      merge(to, from, lack);
    }
    return true;
  }

  boolean hasEntrance() {
    return entranceCount > 0;
  }

  /** An edge whose posts have been joined since the last call; it may have become a wall too. */
  int takeEntrance() {
    return entrances[--entranceCount];
  }

  /** How many unsealed needed cells there are. */
  int neededCount() {
    return neededCount;
  }

  /** How many of them lie on this cell's side of its northern or eastern entrance. */
  int neededBehind(int cell, int heading) {
    int corner = post(grid.x(cell) + 1, grid.y(cell) + 1);
    int loop =
        heading == Grid.NORTH
            ? sums[corner] - sums[corner - 1]
            : sums[corner - columns] + northward[corner - columns] - sums[corner];
    return loop > 0 ? loop / NEEDED : neededCount + loop / NEEDED;
  }

  private void joinWalls(int y, long possible, int heading) {
    for (long walls = ~possible & -1L >>> -grid.width(); walls != 0; walls &= walls - 1) {
      join(grid.index(Long.numberOfTrailingZeros(walls), y), heading);
    }
  }

  /** Moves the group of a post into that of its neighbour. */
  @SuppressWarnings("ShortCircuitBoolean")
  private void merge(int first, int neighbour, int addedToSums) {
    int large = group[neighbour];
    groupSize[large] += groupSize[group[first]];
    int post = first;
    do {
      int walled = post == first ? neighbour : NO_POST;
      noteIf(group[post - 1] == large & post - 1 != walled, post, Grid.NORTH);
      noteIf(group[post + 1] == large & post + 1 != walled, post + 1, Grid.NORTH);
      noteIf(group[post - columns] == large & post - columns != walled, post, Grid.EAST);
      noteIf(group[post + columns] == large & post + columns != walled, post + columns, Grid.EAST);
      post = nextInGroup[post];
    } while (post != first);
    do {
      group[post] = large;
      sums[post] += addedToSums;
      post = nextInGroup[post];
    } while (post != first);
    int afterFirst = nextInGroup[first];
    nextInGroup[first] = nextInGroup[neighbour];
    nextInGroup[neighbour] = afterFirst;
  }

  /** The processor cannot foresee which edges are gaps, so this has no branch. */
  private void noteIf(boolean isGap, int corner, int heading) {
    entrances[entranceCount] = cells[corner] * 4 + heading;
    entranceCount += isGap ? 1 : 0;
  }

  private int post(int x, int y) {
    return (y + 1) * columns + x;
  }
}
