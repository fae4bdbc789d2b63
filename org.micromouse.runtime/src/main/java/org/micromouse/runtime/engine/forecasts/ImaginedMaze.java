package org.micromouse.runtime.engine.forecasts;

import java.util.Arrays;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Ways;

/**
 * A whole maze that agrees with a map. It settles the unknown walls one by one, row by row, and
 * leaves open any that would cut the maze in two, so the goal stays within reach.
 */
final class ImaginedMaze {
  /** Says whether the wall north or east of a cell stands, given its {@link WallContext}. */
  interface WallModel {
    boolean stands(int cell, int heading, int[] context);
  }

  /** A wall's context reaches this far past the outer wall, in half cells. */
  private static final int MARGIN = 2;

  private final Grid grid;
  private final CellSet goal;
  private final int columns;
  private final WallLayout known;
  private final WallLayout drawn;
  private final WallSlot[] edges;
  private final WallSlot[] unknown;
  private final int[] context = new int[WallContext.ASPECTS];
  private int unknownCount;

  ImaginedMaze(CellSet goal) {
    this.goal = goal;
    grid = goal.grid();
    columns = 2 * (grid.width() + MARGIN) + 1;
    known = new WallLayout();
    drawn = new WallLayout();
    edges = new WallSlot[2 * grid.cellCount() + grid.width() + grid.height()];
    unknown = new WallSlot[edges.length];
    int count = 0;
    for (int y = -1; y < grid.height(); y++) {
      for (int x = -1; x < grid.width(); x++) {
        if (y >= 0) {
          edges[count++] = new WallSlot(x, y, Grid.EAST);
        }
        if (x >= 0) {
          edges[count++] = new WallSlot(x, y, Grid.NORTH);
        }
      }
    }
  }

  /** Takes the map that the next drawings are to agree with. */
  void begin(WallMap map) {
    known.clear();
    unknownCount = 0;
    for (WallSlot edge : edges) {
      int side = 1 << edge.heading;
      if ((map.possibleSides(edge.cell) & side) == 0) {
        known.close(edge, known.groupOf(edge.post), known.groupOf(edge.otherPost));
      } else if ((map.openSides(edge.cell) & side) != 0) {
        known.open(edge);
      } else {
        unknown[unknownCount++] = edge;
      }
    }
  }

  int unknownWalls() {
    return unknownCount;
  }

  /** Settles every unknown wall anew. */
  void draw(WallModel model) {
    drawn.copyFrom(known);
    for (int i = 0; i < unknownCount; i++) {
      WallSlot edge = unknown[i];
      int group = drawn.groupOf(edge.post);
      int other = drawn.groupOf(edge.otherPost);
      if (group != other && model.stands(edge.cell, edge.heading, describe(edge, group, other))) {
        drawn.close(edge, group, other);
      } else {
        drawn.open(edge);
      }
    }
  }

  /** The compass bits of a cell's walls in the last drawing. */
  int walls(int cell) {
    return drawn.walls[cell] & Ways.ANY;
  }

  private int[] describe(WallSlot edge, int group, int other) {
    byte[] states = drawn.states;
    int at = edge.place;
    int along = edge.heading == Grid.EAST ? columns : 1;
    int across = columns + 1 - along;
    int nearBehind = states[at - along - across];
    int farBehind = states[at - along + across];
    int nearAhead = states[at + along - across];
    int farAhead = states[at + along + across];
    context[0] = WallContext.post(states[at - 2 * along], nearBehind, farBehind);
    context[1] = WallContext.post(states[at + 2 * along], nearAhead, farAhead);
    context[2] = WallContext.cell(states[at - 2 * across], nearBehind, nearAhead);
    context[3] = WallContext.cell(states[at + 2 * across], farBehind, farAhead);
    context[4] = WallContext.stair(nearBehind, states[at - 2 * along - 2 * across]);
    context[5] = WallContext.stair(nearAhead, states[at + 2 * along - 2 * across]);
    context[6] = edge.border;
    context[7] = WallContext.goal(edge.goalCells, drawn.entrances);
    context[8] =
        WallContext.join(
            -drawn.parents[group], -drawn.parents[other], 2 * (grid.width() + grid.height()));
    return context;
  }

  /** The north or east side of a cell, which for an outer wall may lie outside the maze. */
  private final class WallSlot {
    final int cell;
    final int neighbour;
    final int heading;
    final int place;
    final int post;
    final int otherPost;
    final int border;
    final int goalCells;

    WallSlot(int x, int y, int heading) {
      boolean east = heading == Grid.EAST;
      this.heading = heading;
      cell = Long.SIZE + y * grid.stride() + x;
      neighbour = grid.next(cell, heading);
      place = (2 * y + MARGIN + (east ? 1 : 2)) * columns + 2 * x + MARGIN + (east ? 2 : 1);
      post = (y + 1) * (grid.width() + 1) + x + 1;
      otherPost = post - (east ? grid.width() + 1 : 1);
      int fromSide = Math.min(east ? x + 1 : x, grid.width() - 1 - x);
      int fromEnd = Math.min(east ? y : y + 1, grid.height() - 1 - y);
      border = east ? WallContext.border(fromSide, fromEnd) : WallContext.border(fromEnd, fromSide);
      goalCells = (goal.contains(cell) ? 1 : 0) + (goal.contains(neighbour) ? 1 : 0);
    }
  }

  /**
   * A set of walls in three forms: by cell for the mouse, on a grid of half cells for {@link
   * WallContext}, and as groups of joined posts.
   */
  private final class WallLayout {
    final byte[] walls = new byte[grid.indexLimit()];
    final byte[] states = new byte[columns * (2 * (grid.height() + MARGIN) + 1)];

    /** A post's parent in its group; for the group's root, the number of its posts, negated. */
    final short[] parents = new short[(grid.width() + 1) * (grid.height() + 1)];

    int entrances;

    void clear() {
      Arrays.fill(walls, (byte) 0);
      Arrays.fill(states, (byte) WallContext.UNDRAWN);
      Arrays.fill(parents, (short) -1);
      entrances = 0;
    }

    void copyFrom(WallLayout other) {
      System.arraycopy(other.walls, 0, walls, 0, walls.length);
      System.arraycopy(other.states, 0, states, 0, states.length);
      System.arraycopy(other.parents, 0, parents, 0, parents.length);
      entrances = other.entrances;
    }

    int groupOf(int post) {
      int root = post;
      while (parents[root] >= 0) {
        root = parents[root];
      }
      return root;
    }

    void open(WallSlot edge) {
      states[edge.place] = WallContext.OPEN;
      entrances += edge.goalCells & 1;
    }

    void close(WallSlot edge, int group, int other) {
      states[edge.place] = WallContext.WALL;
      walls[edge.cell] |= (byte) (1 << edge.heading);
      walls[edge.neighbour] |= (byte) (1 << Grid.opposite(edge.heading));
      if (group != other) {
        int larger = parents[group] <= parents[other] ? group : other;
        int smaller = group + other - larger;
        parents[larger] += parents[smaller];
        parents[smaller] = (short) larger;
      }
    }
  }
}
