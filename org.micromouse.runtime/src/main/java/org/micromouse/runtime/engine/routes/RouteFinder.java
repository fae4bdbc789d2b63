package org.micromouse.runtime.engine.routes;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.runtime.engine.contours.LayeredContour;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;

/** Finds the next way of a shortest route, straight on where that is as good. */
public final class RouteFinder {
  private final WallMap map;
  private final Pose pose;
  private final LayeredContour contour;
  private long seenMap = -1;

  public RouteFinder(WallMap map, Pose pose) {
    this.map = map;
    this.pose = pose;
    contour = new LayeredContour(map, pose, map.visited(), Passages.KNOWN);
  }

  /** The first way of a route to the target through such passages, if it is known to be open. */
  public int wayTo(CellSet target, Passages through) {
    int cell = pose.cell();
    return Ways.first(
        pose.ways(aimedAt(target, through).downhillSides(cell) & map.openSides(cell)));
  }

  /** The way into each cell of a route down the contour, from a place to its end. */
  public List<Heading> routeFrom(int cell, int heading) {
    List<Heading> ways = new ArrayList<>();
    int at = cell;
    int facing = heading;
    for (int way; (way = wayFrom(at, facing)) != Ways.NONE; ) {
      facing = (facing + Integer.numberOfTrailingZeros(way)) & 3;
      at = map.grid().next(at, facing);
      ways.add(Heading.of(facing));
    }
    return ways;
  }

  /** What the last way's route passes through. */
  public Passages through() {
    return contour.through();
  }

  /** The contour that gave the last way. */
  public LayeredContour contour() {
    return aimedAt(contour.target(), contour.through());
  }

  public LayeredContour aimedAt(CellSet target, Passages through) {
    if (seenMap != map.readings() || !contour.isDefinedBy(target, through, 0)) {
      seenMap = map.readings();
      contour.aimAt(target, through);
    }
    return contour;
  }

  private int wayFrom(int cell, int heading) {
    int downhill = contour().downhillSides(cell) & map.sides(cell, through());
    return Ways.first(Ways.fromCompass(downhill, heading));
  }
}
