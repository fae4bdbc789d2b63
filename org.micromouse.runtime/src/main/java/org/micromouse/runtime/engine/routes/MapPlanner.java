package org.micromouse.runtime.engine.routes;

import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.motion.PassageMap;
import org.micromouse.runtime.motion.Planner;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.TimedRoute;

/** Plans a robot's quickest routes on the mouse's map. None crosses a virtual wall. */
final class MapPlanner implements PassageMap {
  private final WallMap map;
  private final Grid grid;
  private final Planner planner;
  private CellSet target;
  private Passages through = Passages.KNOWN;

  MapPlanner(WallMap map, Robot robot) {
    this.map = map;
    grid = map.grid();
    planner = new Planner(grid.width(), grid.height(), robot);
    target = map.visited();
  }

  TimedRoute newRoute() {
    return planner.newRoute();
  }

  void prepareFor(Robot robot) {
    planner.setRobot(robot);
  }

  /** Fills in the route, if there is one. */
  boolean plan(int from, CellSet cells, Passages passages, Robot robot, TimedRoute route) {
    planner.setRobot(robot);
    target = cells;
    through = passages;
    return planner.plan(this, grid.x(from), grid.y(from), route);
  }

  int sides(int cell, Passages passages) {
    return map.sealed().contains(cell)
        ? 0
        : map.sides(cell, passages) & ~map.sealed().neighboursOf(cell);
  }

  @Override
  public long north(int y) {
    long sealed = map.sealed().row(y) | (y + 1 < grid.height() ? map.sealed().row(y + 1) : 0);
    return map.edges(through).northRow(grid, y) & ~sealed;
  }

  @Override
  public long east(int y) {
    long sealed = map.sealed().row(y);
    return map.edges(through).eastRow(grid, y) & ~(sealed | sealed >>> 1);
  }

  @Override
  public long targets(int y) {
    return target.row(y);
  }

  @Override
  public boolean mayGainWalls() {
    return through == Passages.POSSIBLE;
  }
}
