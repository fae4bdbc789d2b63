package org.micromouse.runtime.engine.routes;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Passages;

/** The best route on a map, for showing. It allocates, so the engine's steps do not use it. */
public final class BestRoute {
  private BestRoute() {}

  /** The cells of a shortest route from start to goal, both included; empty if there is none. */
  public static List<Cell> cells(WallMap map, Passages through) {
    Grid grid = map.grid();
    CellSet goal = new CellSet(grid);
    grid.layout().goal().forEach(cell -> goal.add(grid.index(cell)));
    Pose pose = new Pose(grid);
    RouteFinder routeFinder = new RouteFinder(map, pose);
    List<Cell> cells = new ArrayList<>(List.of(grid.layout().start()));
    routeFinder.aimedAt(goal, through);
    for (Heading way : routeFinder.routeFrom(pose.cell(), pose.heading())) {
      cells.add(cells.get(cells.size() - 1).next(way));
    }
    return cells.size() > 1 || goal.contains(pose.cell()) ? cells : List.of();
  }
}
