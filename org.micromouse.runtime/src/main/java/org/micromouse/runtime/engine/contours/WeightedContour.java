package org.micromouse.runtime.engine.contours;

import org.micromouse.runtime.engine.map.AxisLayers;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;

/**
 * A contour with a turn weight. A layer is two sets: the cells within its value for a mouse that
 * may drive off north or south without a turn, and the same for east or west. Each grows along its
 * own axis, and takes in the other as it was a turn's weight earlier. Values that add nothing have
 * no layer.
 */
final class WeightedContour extends Contour {
  private static final int NEVER = Numbers.UNREACHABLE;
  private static final int NO_LAYER = -1;

  private final AxisLayers layers;
  private final int[] values;

  /** For each layer, the last one that it has taken in by a turn, or NO_LAYER. */
  private final int[] turnedFrom;

  private int top;
  private boolean exhausted;
  private int lastLayer;

  WeightedContour(WallMap map, Pose pose, CellSet target, Passages through, int turnWeight) {
    super(map, pose, target, through, turnWeight);
    int most = 2 * grid.cellCount() + 1;
    layers = new AxisLayers(grid, most, map.edges(through));
    values = new int[most];
    turnedFrom = new int[most];
  }

  /**
   * Mostly a way leads straight down from the value of the mouse's axis, and then there is no need
   * to flood as far as the other ways.
   */
  @Override
  public int lowest(int ways) {
    synchronize();
    int cell = pose.cell();
    int heading = pose.heading();
    int own = layerOf(cell, heading & 1);
    if (own > 0) {
      int downhill = downhillSides(cell, own) & 1 << heading;
      int turned = turnedFrom[own];
      if (turned > 0
          && values[turned] + turnWeight == values[own]
          && layers.holds(turned, ~heading & 1, cell) != 0) {
        downhill |= downhillSides(cell, turned);
      }
      int kept = pose.ways(downhill) & ways;
      if (kept != Ways.NONE) {
        return kept;
      }
    }
    return super.lowest(ways);
  }

  @Override
  int valueOf(int cell) {
    synchronize();
    int layer = layerOf(cell, AxisLayers.EITHER);
    return layer == NO_LAYER ? NEVER : values[layer];
  }

  /** The best of driving straight on to some cell and going downhill or turning there. */
  @Override
  int valueFacing(int first, int heading) {
    int best = valueOf(first);
    if (best == 1 || best == NEVER) {
      return best;
    }
    best += turnWeight;
    for (int cell = first, moves = 0; ; cell = grid.next(cell, heading), moves++) {
      int layer = layerOf(cell, heading & 1);
      if (moves + values[layer] >= best) {
        return best;
      }
      if (layer == 0 || (downhillSides(cell, layer) & 1 << heading) != 0) {
        return moves + values[layer];
      }
      best = Math.min(best, moves + valueOf(cell) + turnWeight);
      if ((map.sides(cell, through) & 1 << heading) == 0) {
        return best;
      }
    }
  }

  @Override
  void startAtTarget() {
    layers.begin(target);
    values[0] = 1;
    turnedFrom[0] = NO_LAYER;
    keepUpTo(0);
  }

  /** Nothing lower than the cell can depend on its walls, nor anything level with it but itself. */
  @Override
  public void blocked(int cell, int sides) {
    if (isStarted() && layers.holds(top, AxisLayers.EITHER, cell) != 0) {
      int layer = locate(cell, AxisLayers.EITHER);
      boolean losesWayDown = layer > 0 && (layers.sidesInto(layer - 1, cell) & sides) != 0;
      keepUpTo(losesWayDown ? layer - 1 : layer);
    }
  }

  @Override
  public void opened(int cell, int sides) {
    if (isStarted() && sides != 0) {
      keepAround(cell);
      for (int rest = sides; rest != 0; rest &= rest - 1) {
        keepAround(grid.next(cell, Integer.numberOfTrailingZeros(rest)));
      }
    }
  }

  private void keepAround(int cell) {
    if (layers.holds(top, AxisLayers.EITHER, cell) != 0) {
      keepUpTo(locate(cell, AxisLayers.EITHER));
    }
  }

  private void keepUpTo(int layer) {
    top = layer;
    exhausted = false;
  }

  /** The sides by which a mouse that faces them has the value of this layer, or less. */
  private int downhillSides(int cell, int layer) {
    int below = values[layer - 1] + 1 == values[layer] ? layers.sidesInto(layer - 1, cell) : 0;
    return below & map.sides(cell, through);
  }

  /** The first layer that holds the cell on an axis, or NO_LAYER. */
  private int layerOf(int cell, int axis) {
    if (layers.holds(top, axis, cell) != 0) {
      return locate(cell, axis);
    }
    while (!exhausted) {
      grow();
      if (layers.holds(top, axis, cell) != 0) {
        lastLayer = top;
        return top;
      }
    }
    return NO_LAYER;
  }

  private void grow() {
    int turned = turnedFrom[top];
    for (int value = values[top] + 1; ; value = values[turned + 1] + turnWeight) {
      if (turned < top && values[turned + 1] + turnWeight == value) {
        turned++;
      }
      if (layers.grow(top, Math.max(turned, 0))) {
        values[++top] = value;
        turnedFrom[top] = turned;
        return;
      }
      if (turned == top) {
        exhausted = true;
        return;
      }
    }
  }

  /** Questions are mostly about the last cell or a neighbour, so this starts from its layer. */
  private int locate(int cell, int axis) {
    int layer = Math.min(lastLayer, top);
    while (layers.holds(layer, axis, cell) == 0) {
      layer++;
    }
    while (layer > 0 && layers.holds(layer - 1, axis, cell) != 0) {
      layer--;
    }
    lastLayer = layer;
    return layer;
  }
}
