package org.micromouse.runtime.engine.map;

import java.util.Arrays;

/**
 * Groups the posts that known walls join. If the two posts of a gap are in one group, walls run all
 * round one side of the gap, so it is the only entrance to that side. Dead ends are found this way
 * without searching the maze.
 */
final class PostGroups {
  private final Grid grid;
  private final int columns;
  private final int[] group;
  private final int[] nextInGroup;
  private final int[] groupSize;

  /** Entrances not yet taken, each as four times a cell plus north or east. */
  private final int[] entrances;

  private int entranceCount;

  PostGroups(Grid grid) {
    this.grid = grid;
    columns = grid.width() + 1;
    int posts = columns * (grid.height() + 1);
    group = new int[posts];
    nextInGroup = new int[posts];
    groupSize = new int[posts];
    entrances = new int[2 * grid.cellCount()];
  }

  /** Starts again from the map's walls, and finds every single entrance anew. */
  void rebuild(WallMap map) {
    entranceCount = 0;
    Arrays.fill(groupSize, 1);
    for (int post = 0; post < group.length; post++) {
      group[post] = post;
      nextInGroup[post] = post;
    }
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        int cell = grid.index(x, y);
        for (int walls = ~map.possibleSides(cell) & 15; walls != 0; walls &= walls - 1) {
          join(cell, Integer.numberOfTrailingZeros(walls));
        }
      }
    }
  }

  /** Adds a wall; false if its posts were joined already, so that it cuts the maze in two. */
  boolean join(int cell, int heading) {
    int southWest = grid.y(cell) * columns + grid.x(cell);
    int first = southWest + (heading == Grid.NORTH ? columns : heading == Grid.EAST ? 1 : 0);
    int one = group[first];
    int other = group[first + ((heading & 1) == 0 ? 1 : columns)];
    if (one == other) {
      return false;
    }
    if (groupSize[one] < groupSize[other]) {
      merge(one, other);
    } else {
      merge(other, one);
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

  private void merge(int small, int large) {
    int post = small;
    do {
      noteGapsTo(large, post);
      post = nextInGroup[post];
    } while (post != small);
    do {
      group[post] = large;
      post = nextInGroup[post];
    } while (post != small);
    int afterSmall = nextInGroup[small];
    nextInGroup[small] = nextInGroup[large];
    nextInGroup[large] = afterSmall;
    groupSize[large] += groupSize[small];
  }

  private void noteGapsTo(int large, int post) {
    int x = post % columns;
    int y = post / columns;
    if (y > 0 && y < grid.height()) {
      if (x > 0 && group[post - 1] == large) {
        note(x - 1, y - 1, Grid.NORTH);
      }
      if (x < grid.width() && group[post + 1] == large) {
        note(x, y - 1, Grid.NORTH);
      }
    }
    if (x > 0 && x < grid.width()) {
      if (y > 0 && group[post - columns] == large) {
        note(x - 1, y - 1, Grid.EAST);
      }
      if (y < grid.height() && group[post + columns] == large) {
        note(x - 1, y, Grid.EAST);
      }
    }
  }

  private void note(int x, int y, int heading) {
    entrances[entranceCount++] = grid.index(x, y) * 4 + heading;
  }
}
