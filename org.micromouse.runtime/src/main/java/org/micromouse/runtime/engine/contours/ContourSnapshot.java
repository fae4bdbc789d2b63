package org.micromouse.runtime.engine.contours;

import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Passages;

/** A contour at one moment of a run. It is small, as it floods only when asked. */
public final class ContourSnapshot {
  private final WallMap map;
  private final CellSet target;
  private final Passages through;
  private final int turnWeight;

  ContourSnapshot(WallMap map, CellSet target, Passages through, int turnWeight) {
    this.map = map;
    this.target = target;
    this.through = through;
    this.turnWeight = turnWeight;
  }

  /** A new contour with that moment's values; ask it with {@link Contour#valueAt}. */
  public Contour flood() {
    return Contour.of(map, new Pose(map.grid()), target, through, turnWeight);
  }
}
