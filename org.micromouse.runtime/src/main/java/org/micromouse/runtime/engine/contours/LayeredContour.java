package org.micromouse.runtime.engine.contours;

import java.util.Arrays;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Edges;
import org.micromouse.runtime.engine.map.Front;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;

/**
 * A contour without turn weight. Layer d is the set of all cells within d moves of the target, so
 * one layer is a few word operations on the last, and taking layers back costs nothing.
 */
public final class LayeredContour extends Contour {
  public static final int NO_DEPTH = Numbers.UNREACHABLE - 1;

  /** Questions are mostly about neighbours, so this many layers are tried one by one first. */
  private static final int NEAR_PROBES = 3;

  /** Layers of fewer words in all are dropped without a look at whether they are still right. */
  private static final int FEW_WORDS = 32;

  private final int words;
  private final long[] layers;

  /** The passages between visited cells and the target. */
  private final Edges amongVisited;

  private Edges passages;
  private int top;
  private boolean exhausted;

  /** The cell last asked about, while its layer stands, and its depth. */
  private int lastCell = Grid.NO_CELL;

  private int lastDepth;

  public LayeredContour(WallMap map, Pose pose, CellSet target, Passages through) {
    super(map, pose, target, through, 0);
    words = grid.words();
    layers = new long[(grid.cellCount() + 1) * words + 2];
    amongVisited = new Edges(grid);
    passages = map.edges(through);
  }

  @Override
  public int lowest(int ways) {
    if ((ways & (ways - 1)) == 0) {
      return ways;
    }
    int downhill = pose.ways(downhillSides(pose.cell())) & ways;
    return downhill != 0 ? downhill : super.lowest(ways);
  }

  @Override
  public void writeValues(int[] values) {
    int deepest = floodWhole();
    Arrays.fill(values, 0, grid.cellCount(), Numbers.UNREACHABLE);
    for (int word = 1; word <= words; word++) {
      long left = layerWord(deepest, word) & ~map.sealed().word(word);
      for (int depth = 0; left != 0; depth++) {
        long fresh = layerWord(depth, word) & left;
        for (left ^= fresh; fresh != 0; fresh &= fresh - 1) {
          int cell = word * Long.SIZE + Long.numberOfTrailingZeros(fresh);
          values[grid.y(cell) * grid.width() + grid.x(cell)] = depth + 1;
        }
      }
    }
  }

  public CellSet target() {
    return target;
  }

  public Passages through() {
    return through;
  }

  /** Floods anew at the next question. Only for a contour that does not follow the map. */
  public void aimAt(CellSet cells, Passages allowed) {
    target = cells;
    through = allowed;
    invalidate();
  }

  /** The compass bits of the neighbours that are nearer the target, whatever walls lie between. */
  public int downhillSides(int cell) {
    int depth = depthOf(cell);
    return depth == 0 || depth == NO_DEPTH
        ? 0
        : grid.neighboursIn(layers, (depth - 1) * words, cell);
  }

  /** The moves from the cell to the target, or {@link #NO_DEPTH}. */
  public int depthOf(int cell) {
    synchronize();
    if (cell == lastCell) {
      return lastDepth;
    }
    if (holds(top, cell)) {
      return locate(cell);
    }
    if (!exhausted) {
      top += grid.growTo(cell, layers, top * words, passages);
      exhausted = !holds(top, cell);
    }
    lastDepth = top;
    lastCell = exhausted ? Grid.NO_CELL : cell;
    return exhausted ? NO_DEPTH : top;
  }

  /** Floods until no cell is left, and returns the greatest depth. */
  public int floodWhole() {
    synchronize();
    while (!exhausted && grid.grow(layers, top * words, passages)) {
      top++;
    }
    exhausted = true;
    return top;
  }

  /**
   * Moves a front of cells one passage down into a layer that has already been flooded, and adds
   * them to a set. Returns false if no cell of the front has such a passage.
   */
  public boolean stepDown(Front front, int depth, Edges edges, CellSet passed) {
    return front.stepInto(layers, depth * words, edges, passed);
  }

  /** One word of a layer that has already been flooded. */
  public long layerWord(int depth, int word) {
    return layers[depth * words + word];
  }

  @Override
  int valueOf(int cell) {
    return depthOf(cell) + 1;
  }

  @Override
  int valueFacing(int cell, int heading) {
    return valueOf(cell);
  }

  @Override
  void startAtTarget() {
    passages = map.edges(through);
    if (through == Passages.VISITED) {
      amongVisited.setToThoseWithin(passages, map.visited(), target);
      passages = amongVisited;
    }
    target.copyWordsTo(layers);
    keepUpTo(0);
  }

  @Override
  public void blocked(int cell, int sides) {
    if (!isStarted() || !holds(top, cell)) {
      return;
    }
    int depth = locate(cell);
    if (depth > 0 && !leadsInto(depth - 1, cell)) {
      keepUpTo(depth - 1);
    } else if ((top - depth) * words < FEW_WORDS || cutsOffUphill(cell, sides, depth)) {
      top = depth;
      exhausted = false;
    }
  }

  @Override
  public void opened(int cell, int sides) {
    for (int rest = isStarted() ? sides : 0; rest != 0; rest &= rest - 1) {
      int other = grid.next(cell, Integer.numberOfTrailingZeros(rest));
      int near =
          Math.min(
              holds(top, cell) ? locate(cell) : NO_DEPTH,
              holds(top, other) ? locate(other) : NO_DEPTH);
      if (near == top || (near < top && !(holds(near + 1, cell) && holds(near + 1, other)))) {
        keepUpTo(near);
      }
    }
  }

  private boolean cutsOffUphill(int cell, int walls, int depth) {
    int uphill = walls & ~grid.neighboursIn(layers, depth * words, cell);
    for (; uphill != 0; uphill &= uphill - 1) {
      if (!leadsInto(depth, grid.next(cell, Integer.numberOfTrailingZeros(uphill)))) {
        return true;
      }
    }
    return false;
  }

  private boolean leadsInto(int depth, int cell) {
    return (grid.neighboursIn(layers, depth * words, cell) & map.possibleSides(cell)) != 0;
  }

  private void keepUpTo(int depth) {
    top = depth;
    exhausted = false;
    lastCell = Grid.NO_CELL;
  }

  /** The depth of a cell that has already been flooded: the first layer that holds it. */
  private int locate(int cell) {
    int depth = Math.min(lastDepth, top) - 1;
    // Mostly the mouse has gone one cell downhill.
    if (depth <= 0 || !holds(depth, cell) || holds(depth - 1, cell)) {
      depth = search(cell);
    }
    lastCell = cell;
    lastDepth = depth;
    return depth;
  }

  private int search(int cell) {
    int low = 0;
    int high = top;
    int probe = Math.min(lastDepth, top);
    for (int probes = 1; low < high; probes++) {
      if (holds(probe, cell)) {
        high = probe--;
      } else {
        low = ++probe;
      }
      if (probes >= NEAR_PROBES) {
        probe = (low + high) >>> 1;
      }
    }
    return low;
  }

  private boolean holds(int depth, int cell) {
    return Grid.bit(layers, depth * words, cell) != 0;
  }
}
