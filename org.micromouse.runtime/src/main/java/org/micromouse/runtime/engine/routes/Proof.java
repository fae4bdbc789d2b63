package org.micromouse.runtime.engine.routes;

import org.micromouse.runtime.engine.contours.LayeredContour;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Edges;
import org.micromouse.runtime.engine.map.Front;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.MapListener;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Passages;

/**
 * The shortest routes from start to goal with unknown walls open: whether one of them is known to
 * be open, and which cells would settle their unknown walls.
 */
public final class Proof {
  private final WallMap map;
  private final Grid grid;
  private final LayeredContour toGoal;
  private final DownhillCells optimistic;
  private final DownhillCells known;
  private final CellSet undecided;
  private final Front front;

  public Proof(WallMap map, LayeredContour toGoal) {
    this.map = map;
    this.grid = map.grid();
    this.toGoal = toGoal;
    optimistic = new DownhillCells(Passages.POSSIBLE);
    known = new DownhillCells(Passages.KNOWN);
    undecided = new Undecided();
    front = new Front(grid);
    MapListener listener = new RouteListener();
    map.listenToWalls(listener);
    map.listenToPassages(listener);
  }

  /** Whether the best known route is as short as any can be. */
  public boolean holds() {
    optimistic.refresh();
    known.refresh();
    return known.reachesGoal;
  }

  /** The cells on either side of an unknown wall on a shortest route. */
  public CellSet undecided() {
    return undecided;
  }

  /** The cells that can be reached from the start by going only downhill toward the goal. */
  private final class DownhillCells extends CellSet {
    private final Passages through;
    private boolean stale = true;
    private boolean reachesGoal;

    DownhillCells(Passages through) {
      super(map.grid());
      this.through = through;
    }

    @Override
    public void refresh() {
      if (!stale) {
        return;
      }
      stale = false;
      clear();
      int depth = toGoal.depthOf(grid.start());
      reachesGoal = depth != LayeredContour.NO_DEPTH;
      add(grid.start());
      front.beginAt(grid.start());
      Edges passages = map.edges(through);
      while (reachesGoal && depth > 0) {
        reachesGoal = toGoal.stepDown(front, --depth, passages, this);
      }
    }
  }

  /**
   * The cells beside unknown edges on shortest routes. An edge is on one exactly when both of its
   * cells are.
   */
  private final class Undecided extends CellSet {
    private final Edges unknown;
    private final long[] cells;
    private long seenMap = -1;

    Undecided() {
      super(map.grid());
      unknown = new Edges(grid);
      cells = grid.newPlane();
    }

    @Override
    public void refresh() {
      if (seenMap == map.version()) {
        return;
      }
      seenMap = map.version();
      optimistic.refresh();
      unknown.setToDifference(map.edges(Passages.POSSIBLE), map.edges(Passages.KNOWN));
      grid.step(optimistic, cells, unknown);
      for (int word = 1; word <= grid.words(); word++) {
        setWord(word, cells[word] & optimistic.word(word));
      }
    }
  }

  /** Ignores changes to edges that are on no shortest route, as they cannot affect the proof. */
  private final class RouteListener implements MapListener {
    @Override
    public void blocked(int cell, int sides) {
      if (optimistic.contains(cell) && (optimistic.neighboursOf(cell) & sides) != 0) {
        invalidate();
      }
    }

    @Override
    public void opened(int cell, int sides) {
      if (!known.stale && optimistic.contains(cell)) {
        int unlike = known.neighboursOf(cell) ^ (known.contains(cell) ? sides : 0);
        known.stale = (unlike & sides & optimistic.neighboursOf(cell)) != 0;
      }
    }

    @Override
    public void invalidate() {
      optimistic.stale = true;
      known.stale = true;
    }
  }
}
