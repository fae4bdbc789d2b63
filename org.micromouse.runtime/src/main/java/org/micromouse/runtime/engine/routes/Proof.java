package org.micromouse.runtime.engine.routes;

import java.util.Arrays;
import org.micromouse.runtime.engine.contours.LayeredContour;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Edges;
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
  private final Descent hoped;
  private final Descent known;
  private final CellSet undecided;
  private long[] front;
  private long[] nextFront;

  public Proof(WallMap map, LayeredContour toGoal) {
    this.map = map;
    this.grid = map.grid();
    this.toGoal = toGoal;
    hoped = new Descent(Passages.POSSIBLE);
    known = new Descent(Passages.KNOWN);
    undecided = new Undecided();
    front = grid.newPlane();
    nextFront = grid.newPlane();
    MapListener watcher = new Watcher();
    map.listenToWalls(watcher);
    map.listenToPassages(watcher);
  }

  /** Whether the best known route is as short as any can be. */
  public boolean holds() {
    hoped.refresh();
    known.refresh();
    return known.arrives;
  }

  /** The cells on either side of an unknown wall on a shortest route. */
  public CellSet undecided() {
    return undecided;
  }

  /** The cells that can be reached from the start by going only downhill toward the goal. */
  private final class Descent extends CellSet {
    private final Passages through;
    private boolean stale = true;
    private boolean arrives;

    Descent(Passages through) {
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
      arrives = depth != LayeredContour.NO_DEPTH;
      add(grid.start());
      Arrays.fill(front, 0);
      front[grid.start() >> 6] = 1L << grid.start();
      while (arrives && depth > 0) {
        arrives = stepDownTo(--depth);
      }
    }

    private boolean stepDownTo(int depth) {
      long[] reached = nextFront;
      grid.step(front, reached, map.edges(through));
      long any = 0;
      for (int word = 1; word <= grid.words(); word++) {
        reached[word] &= toGoal.layerWord(depth, word);
        addWord(word, reached[word]);
        any |= reached[word];
      }
      nextFront = front;
      front = reached;
      return any != 0;
    }
  }

  /** An edge lies on a shortest route just when both of its cells do. */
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
      hoped.refresh();
      unknown.setToDifference(map.edges(Passages.POSSIBLE), map.edges(Passages.KNOWN));
      grid.step(hoped, cells, unknown);
      for (int word = 1; word <= grid.words(); word++) {
        setWord(word, cells[word] & hoped.word(word));
      }
    }
  }

  /** Only news about an edge on a shortest route can change anything. */
  private final class Watcher implements MapListener {
    @Override
    public void blocked(int cell, int heading) {
      if (hoped.contains(cell) && hoped.contains(grid.next(cell, heading))) {
        invalidate();
      }
    }

    @Override
    public void opened(int cell, int heading) {
      int neighbour = grid.next(cell, heading);
      known.stale |=
          known.contains(cell) != known.contains(neighbour)
              && hoped.contains(cell)
              && hoped.contains(neighbour);
    }

    @Override
    public void invalidate() {
      hoped.stale = true;
      known.stale = true;
    }
  }
}
