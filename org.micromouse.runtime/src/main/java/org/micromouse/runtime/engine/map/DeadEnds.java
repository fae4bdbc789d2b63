package org.micromouse.runtime.engine.map;

import java.util.Arrays;

/**
 * Dead-end completion: seals each cell or region that has a single entrance and holds neither a
 * cell that the strategy needs nor the mouse, and each that has no entrance left. So what is sealed
 * depends only on the map and the mouse's cell, and the C engine can find it in its own way.
 */
public final class DeadEnds implements MapListener {
  /** In place of a heading: no side of the first cell is left out of a search. */
  private static final int NO_EXIT = 4;

  private final WallMap map;
  private final Grid grid;
  private final Pose pose;
  private final CellSet needed;
  private final PostGroups posts;
  private final SideSearch near;
  private final SideSearch far;

  /**
   * For each cell, the compass bits of the exits from a dead end that the mouse is still in. Such a
   * dead end is sealed when the mouse leaves it.
   */
  private final byte[] exits;

  private boolean stale = true;

  public DeadEnds(WallMap map, Pose pose, CellSet needed) {
    this.map = map;
    this.grid = map.grid;
    this.pose = pose;
    this.needed = needed;
    posts = new PostGroups(grid);
    near = new SideSearch();
    far = new SideSearch();
    exits = new byte[grid.indexLimit()];
    map.listenToWalls(this);
  }

  /** Seals what the walls seen since the last call have made a dead end. */
  public void complete() {
    if (stale) {
      stale = false;
      Arrays.fill(exits, (byte) 0);
      posts.rebuild(map);
      near.sealAllBut(pose.cell());
    }
    while (posts.hasEntrance()) {
      int entrance = posts.takeEntrance();
      examine(entrance >> 2, entrance & 3);
    }
  }

  /** Seals a dead end behind the mouse, which has just driven out of this cell. */
  public void left(int cell, int heading) {
    if ((exits[cell] & 1 << heading) != 0) {
      examine(cell, heading);
    }
  }

  @Override
  public void blocked(int cell, int heading) {
    // Cutting off a needed cell can turn the way that led to it into a dead end.
    if (!stale && !posts.join(cell, heading)) {
      stale = isUnsealed(cell, heading);
    }
  }

  @Override
  public void invalidate() {
    stale = true;
  }

  private boolean isUnsealed(int cell, int heading) {
    return !map.sealed.contains(cell) && !map.sealed.contains(grid.next(cell, heading));
  }

  /** Searches the two sides of an entrance in turns, so that a small dead end costs little. */
  private void examine(int cell, int heading) {
    if ((map.possibleSides(cell) & 1 << heading) == 0 || !isUnsealed(cell, heading)) {
      return;
    }
    near.begin(cell, heading);
    far.begin(grid.next(cell, heading), Grid.opposite(heading));
    while (!(near.isNeeded && far.isNeeded)) {
      if (near.closeIfDeadEnd() || far.closeIfDeadEnd()) {
        return;
      }
    }
  }

  /** A breadth-first search of what lies on one side of an entrance. */
  private final class SideSearch {
    private final CellSet reached = new CellSet(grid);
    private final int[] queue = new int[grid.cellCount()];
    private int head;
    private int tail;
    private int exitHeading;
    private boolean isNeeded;

    void begin(int cell, int toEntrance) {
      reached.clear();
      head = 0;
      tail = 0;
      exitHeading = toEntrance;
      isNeeded = false;
      reach(cell);
    }

    /** Searches one cell further; true if that has shown this side to be a dead end. */
    boolean closeIfDeadEnd() {
      if (isNeeded) {
        return false;
      }
      searchOneCell();
      if (head < tail) {
        return false;
      }
      close();
      return true;
    }

    /** Seals every cell that cannot be reached from this one. */
    void sealAllBut(int origin) {
      begin(origin, NO_EXIT);
      while (head < tail) {
        searchOneCell();
      }
      for (int number = 0; number < grid.cellCount(); number++) {
        int cell = grid.index(number % grid.width(), number / grid.width());
        if (!reached.contains(cell) && !map.sealed.contains(cell)) {
          map.seal(cell);
        }
      }
    }

    private void searchOneCell() {
      int cell = queue[head];
      int onward =
          map.possibleSides(cell)
              & ~(head++ == 0 ? 1 << exitHeading : 0)
              & ~(reached.neighboursOf(cell) | map.sealed.neighboursOf(cell));
      for (; onward != 0; onward &= onward - 1) {
        reach(grid.next(cell, Integer.numberOfTrailingZeros(onward)));
      }
    }

    private void reach(int cell) {
      reached.add(cell);
      queue[tail++] = cell;
      isNeeded |= needed.contains(cell);
    }

    private void close() {
      if (reached.contains(pose.cell())) {
        exits[queue[0]] |= (byte) (1 << exitHeading);
        return;
      }
      for (int i = 0; i < tail; i++) {
        map.seal(queue[i]);
      }
    }
  }
}
