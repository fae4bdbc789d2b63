package org.micromouse.runtime.engine.map;

import java.util.Arrays;
import org.micromouse.runtime.grid.Passages;

/**
 * Dead-end completion: seals each cell or region that has a single entrance and holds neither a
 * cell that the strategy needs nor the mouse, and each that has no entrance left. So what is sealed
 * depends only on the map and the mouse's cell, and the C engine can find it in its own way.
 */
public final class DeadEnds implements MapListener {
  private final WallMap map;
  private final Grid grid;
  private final Pose pose;
  private final CellSet needed;
  private final PostGroups posts;

  /** The cells that the last search reached, and the sealed ones. The queue has them in order. */
  private final CellSet reached;

  private final int[] queue;

  /**
   * For each cell, the compass bits of the exits from a dead end that the mouse is still in. Such a
   * dead end is sealed when the mouse leaves it.
   */
  private final byte[] exits;

  private int reachedCount;
  private boolean stale = true;

  public DeadEnds(WallMap map, Pose pose, CellSet needed) {
    this.map = map;
    this.grid = map.grid;
    this.pose = pose;
    this.needed = needed;
    posts = new PostGroups(grid);
    reached = new CellSet(grid);
    queue = new int[grid.cellCount()];
    exits = new byte[grid.indexLimit()];
    map.listenToWalls(this);
  }

  /** Seals what the walls seen since the last call have made a dead end. */
  public void complete() {
    if (stale) {
      stale = false;
      Arrays.fill(exits, (byte) 0);
      sealWhatIsCutOff();
      posts.rebuild(map, needed);
    }
    while (posts.hasEntrance()) {
      int entrance = posts.takeEntrance();
      examine(entrance >> 2, entrance & 3);
    }
  }

  /** Seals a dead end behind the mouse, which has just driven out of this cell. */
  public void left(int cell, int heading) {
    if ((exits[cell] & 1 << heading) != 0 && isUnsealed(cell, heading)) {
      close(cell, heading);
    }
  }

  @Override
  public void blocked(int cell, int sides) {
    for (int rest = sides; rest != 0 && !stale; rest &= rest - 1) {
      int heading = Integer.numberOfTrailingZeros(rest);
      // Cutting off a needed cell can turn the way that led to it into a dead end.
      stale = !posts.join(cell, heading) && isUnsealed(cell, heading);
    }
  }

  @Override
  public void invalidate() {
    stale = true;
  }

  private boolean isUnsealed(int cell, int heading) {
    return !map.sealed.contains(cell) && !map.sealed.contains(grid.next(cell, heading));
  }

  private void examine(int cell, int heading) {
    if ((map.possibleSides(cell) & 1 << heading) == 0 || !isUnsealed(cell, heading)) {
      return;
    }
    int behind = posts.neededBehind(cell, heading);
    if (behind == 0) {
      close(cell, heading);
    }
    if (behind == posts.neededCount()) {
      close(grid.next(cell, heading), Grid.opposite(heading));
    }
  }

  /** Seals the dead end that has this exit, unless the mouse is in it. */
  private void close(int cell, int heading) {
    boolean isAlone = (map.possibleSides(cell) & ~map.sealed.neighboursOf(cell)) == 1 << heading;
    if (isAlone && cell != pose.cell()) {
      map.seal(cell);
    } else if (isAlone || searchFinds(pose.cell(), cell, 1 << heading)) {
      exits[cell] |= (byte) (1 << heading);
    } else {
      for (int i = 0; i < reachedCount; i++) {
        map.seal(queue[i]);
      }
    }
  }

  private void sealWhatIsCutOff() {
    reached.clear();
    reached.add(pose.cell());
    grid.fill(reached, map.edges(Passages.POSSIBLE));
    for (int word = 1; word <= grid.words(); word++) {
      long unsealed = map.unvisited.bits[word] | (map.visited.bits[word] & ~map.sealed.bits[word]);
      for (long rest = unsealed & ~reached.bits[word]; rest != 0; rest &= rest - 1) {
        map.seal(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
      }
    }
  }

  /** Searches from a cell, but not through some of its sides, until it comes to the one sought. */
  private boolean searchFinds(int sought, int first, int shutSides) {
    reached.copyFrom(map.sealed);
    reached.add(first);
    queue[0] = first;
    reachedCount = 1;
    for (int head = 0; head < reachedCount; head++) {
      int cell = queue[head];
      if (cell == sought) {
        return true;
      }
      int onward =
          map.possibleSides(cell) & ~(head == 0 ? shutSides : 0) & ~reached.neighboursOf(cell);
      for (; onward != 0; onward &= onward - 1) {
        int next = grid.next(cell, Integer.numberOfTrailingZeros(onward));
        reached.add(next);
        queue[reachedCount++] = next;
      }
    }
    return false;
  }
}
