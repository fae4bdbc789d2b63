package org.micromouse.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;

/** The best route on a map, for showing. It allocates, so the engine's steps do not use it. */
public final class BestRoute {
  private BestRoute() {}

  /** The cells of a shortest route from start to goal, both included; empty if there is none. */
  public static List<Cell> cells(WallMap map, Passages through) {
    Grid grid = map.grid;
    CellSet goal = new CellSet(grid);
    grid.layout.goal().forEach(cell -> goal.add(grid.index(cell)));
    Pose pose = new Pose(grid);
    Navigator navigator = new Navigator(map, pose);
    List<Cell> cells = new ArrayList<>(List.of(grid.layout.start()));
    while (!goal.contains(pose.cell)) {
      int way = navigator.wayTo(goal, through, through);
      if (way == Ways.NONE) {
        return List.of();
      }
      pose.cell = pose.beyond(way);
      pose.heading = pose.headingOf(way);
      cells.add(grid.cell(pose.cell));
    }
    return cells;
  }
}
