package org.micromouse.runtime.engine.contours;

import java.util.Arrays;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Edges;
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

  private final int words;
  private final long[] layers;
  private int top;
  private boolean exhausted;
  private int lastDepth;

  public LayeredContour(WallMap map, Pose pose, CellSet target, Passages through) {
    super(map, pose, target, through, 0);
    words = grid.words();
    layers = new long[(grid.cellCount() + 1) * words + 2];
  }

  @Override
  public int lowest(int ways) {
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
  public void aimAt(CellSet cells, Passages passages) {
    target = cells;
    through = passages;
    discard();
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
    if (holds(top, cell)) {
      return locate(cell);
    }
    if (through == Passages.VISITED) {
      while (!exhausted && !holds(top, cell)) {
        grow();
      }
    } else if (!exhausted) {
      top += grid.growTo(cell, layers, top * words, map.edges(through));
      exhausted = !holds(top, cell);
    }
    lastDepth = top;
    return exhausted ? NO_DEPTH : top;
  }

  /** Floods until no cell is left, and returns the greatest depth. */
  public int floodWhole() {
    synchronize();
    while (!exhausted) {
      grow();
    }
    return top;
  }

  /**
   * Moves a front of cells one passage down into a layer that has already been flooded, and adds
   * them to a set. Returns false if no cell of the front has such a passage.
   */
  public boolean stepDown(long[] front, int depth, Edges passages, CellSet passed) {
    return grid.stepInto(layers, depth * words, front, passages, passed);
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
    target.copyWordsTo(layers);
    keepUpTo(0);
  }

  @Override
  void edgeClosed(int one, int heading) {
    int other = grid.next(one, heading);
    if (!isStarted() || !holds(top, one) || !holds(top, other)) {
      return;
    }
    int depth = locate(one);
    if (!holds(depth, other)) {
      keepIfStillReached(other, depth);
    } else if (depth > 0 && holds(depth - 1, other)) {
      keepIfStillReached(one, depth - 1);
    }
  }

  @Override
  void edgeOpened(int one, int heading) {
    int other = grid.next(one, heading);
    if (!isStarted()) {
      return;
    }
    int near =
        Math.min(
            holds(top, one) ? locate(one) : NO_DEPTH, holds(top, other) ? locate(other) : NO_DEPTH);
    if (near == top || (near < top && !(holds(near + 1, one) && holds(near + 1, other)))) {
      keepUpTo(near);
    }
  }

  /** Drops the layers beyond a depth, unless the cell has another passage into that depth. */
  private void keepIfStillReached(int cell, int depth) {
    if ((grid.neighboursIn(layers, depth * words, cell) & map.sides(cell, through)) == 0) {
      keepUpTo(depth);
    }
  }

  private void keepUpTo(int depth) {
    top = depth;
    exhausted = false;
  }

  private void grow() {
    int from = top * words;
    boolean grew = grid.grow(layers, from, map.edges(through));
    if (through == Passages.VISITED) {
      grew = dropUnvisited(from);
    }
    if (grew) {
      top++;
    } else {
      exhausted = true;
    }
  }

  private boolean dropUnvisited(int from) {
    long added = 0;
    for (int word = 1; word <= words; word++) {
      long fresh = layers[from + words + word] & map.visited().word(word) & ~layers[from + word];
      layers[from + words + word] = layers[from + word] | fresh;
      added |= fresh;
    }
    return added != 0;
  }

  /** The depth of a cell that has already been flooded: the first layer that holds it. */
  private int locate(int cell) {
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
    lastDepth = low;
    return low;
  }

  private boolean holds(int depth, int cell) {
    return Grid.bit(layers, depth * words, cell) != 0;
  }
}
