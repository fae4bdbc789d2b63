package org.micromouse.runtime.engine.contours;

import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.MapListener;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.Region;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;

/**
 * A contour map: the target's cells are 1, those that open onto them 2, and so on. It is lazy: it
 * floods only as far as the cell asked about, and a new wall undoes only what lay beyond that wall.
 */
public abstract class Contour implements MapListener {
  final WallMap map;
  final Grid grid;
  final Pose pose;
  final int turnWeight;
  CellSet target;
  Passages through;
  private long floodedTarget = -1;

  Contour(WallMap map, Pose pose, CellSet target, Passages through, int turnWeight) {
    this.map = map;
    this.grid = map.grid();
    this.pose = pose;
    this.target = target;
    this.through = through;
    this.turnWeight = turnWeight;
  }

  /** A contour that does not yet {@link #follow} the map. */
  static Contour of(WallMap map, Pose pose, CellSet target, Passages through, int turnWeight) {
    return turnWeight == 0
        ? new LayeredContour(map, pose, target, through)
        : new WeightedContour(map, pose, target, through, turnWeight);
  }

  /** A contour that stays right as the map changes. */
  public static Contour following(
      WallMap map, Pose pose, CellSet target, Passages through, int turnWeight) {
    Contour contour = of(map, pose, target, through, turnWeight);
    contour.follow();
    return contour;
  }

  /** Whether this is the contour with that definition. */
  public final boolean isDefinedBy(CellSet cells, Passages passages, int weight) {
    return target == cells && through == passages && turnWeight == weight;
  }

  /** The value of the mouse's own cell, with its heading. */
  public final int here() {
    return valueFacing(pose.cell(), pose.heading());
  }

  /** The value of the cell beyond a single way, plus the weight of any turn into that way. */
  public final int beyond(int way) {
    int value = valueFacing(pose.beyond(way), pose.headingOf(way));
    return way == Ways.FRONT || value == Numbers.UNREACHABLE ? value : value + turnWeight;
  }

  /** Of some open ways, those with the lowest value. */
  public int lowest(int ways) {
    int kept = Ways.NONE;
    int least = Integer.MAX_VALUE;
    for (int rest = ways; rest != 0; rest &= rest - 1) {
      int way = rest & -rest;
      int value = beyond(way);
      if (value <= least) {
        kept = value < least ? way : kept | way;
        least = value;
      }
    }
    return kept;
  }

  /** The least value of some cells, each with its best heading. */
  public final int at(Region cells) {
    int least = Numbers.UNREACHABLE;
    for (int cell = cells.first(); cell != Grid.NO_CELL; cell = cells.after(cell)) {
      least = Math.min(least, valueOf(cell));
    }
    return least;
  }

  /** A cell's value with its best heading, or {@link Numbers#UNREACHABLE}. */
  public final int valueAt(int x, int y) {
    int cell = grid.index(x, y);
    return map.sealed().contains(cell) ? Numbers.UNREACHABLE : valueOf(cell);
  }

  /** Writes {@link #valueAt} of every cell, row by row from the south-west. */
  public void writeValues(int[] values) {
    for (int i = 0; i < grid.cellCount(); i++) {
      values[i] = valueAt(i % grid.width(), i / grid.width());
    }
  }

  /** This contour as it is now, on a snapshot of the map that was taken now. */
  public final ContourSnapshot snapshot(WallMap mapNow) {
    target.refresh();
    CellSet targetNow = new CellSet(grid);
    targetNow.copyFrom(target);
    return new ContourSnapshot(mapNow, targetNow, through, turnWeight);
  }

  /** Keeps the contour right as the map changes. */
  public final void follow() {
    if (through == Passages.POSSIBLE) {
      map.listenToWalls(this);
    } else {
      map.listenToPassages(this);
    }
  }

  /** Starts again from the target at the next question. */
  @Override
  public final void invalidate() {
    floodedTarget = -1;
  }

  /** Whether flooding has begun. If not, a change of the map needs no repair. */
  final boolean isStarted() {
    return floodedTarget >= 0;
  }

  /** Starts again if the target has changed. */
  final void synchronize() {
    target.refresh();
    if (floodedTarget != target.version()) {
      floodedTarget = target.version();
      startAtTarget();
    }
  }

  abstract int valueOf(int cell);

  abstract int valueFacing(int cell, int heading);

  abstract void startAtTarget();
}
