package org.micromouse.dsl.ui.run;

import com.google.common.collect.Maps;
import java.awt.geom.Line2D;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.micromouse.dsl.replay.Decision;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.ui.drawing.Ink;
import org.micromouse.dsl.ui.drawing.Pen;
import org.micromouse.dsl.ui.drawing.Pen.Stroke;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.contours.Contour;
import org.micromouse.runtime.engine.contours.ContourSnapshot;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.map.WallState;
import org.micromouse.runtime.engine.routes.BestRoute;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;

/**
 * Draws one moment of a run.
 *
 * @param contourName one of the strategy's; for any other, the one in use
 */
record RunPicture(
    DisplayedRun run,
    int step,
    double cellsIntoStep,
    Set<Layer> layers,
    String contourName,
    Set<Cell> stops) {
  static final Stroke UNSEEN_WALL = Stroke.solid(Ink.UNSEEN_WALL, 0.05);
  static final Stroke VIRTUAL_WALL = new Stroke(Ink.VIRTUAL, 0.08, Pen.OPAQUE, SWT.LINE_DOT);
  static final Stroke TRAIL = Stroke.solid(Ink.TRAIL, 0.44);
  static final Stroke KNOWN_ROUTE = Stroke.solid(Ink.BEST_ROUTE, 0.44);
  private static final Stroke HOPED_ROUTE = Stroke.solid(Ink.ROUTE, 0.08);
  static final Stroke QUICKEST_ROUTE = Stroke.solid(Ink.QUICKEST, 0.09);
  static final Stroke QUADRANTS = new Stroke(Ink.VIRTUAL, 0.26, 60, SWT.LINE_SOLID);
  private static final Stroke ALERT = Stroke.solid(Ink.ALERT, 0.06);

  void draw(Pen pen) {
    Frame frame = run.frame(step);
    Map<Cell, Integer> contour = contour(frame);
    drawFloor(pen, frame.map(), contour);
    drawQuadrants(pen);
    // The trail and the route are pale bands under all else, and the route covers the trail.
    run.trail().before(step).forEach(cells -> pen.line(TRAIL, cells));
    drawRoutes(pen, frame);
    drawWalls(pen, frame.map());
    double[] quickest = quickestRoute();
    if (layers.contains(Layer.NUMBERS)) {
      pen.labels(
          Maps.transformValues(
              Maps.filterKeys(contour, cell -> !crosses(quickest, cell)), String::valueOf));
    }
    pen.line(QUICKEST_ROUTE, quickest);
    stops.forEach(cell -> pen.ring(ALERT, cell.x() + 0.5, cell.y() + 0.5, 0.36));
    drawMouse(pen, frame);
  }

  /** Such as "(3,4): 12". */
  String describe(Cell cell) {
    Integer value = contour(run.frame(step)).get(cell);
    return cell + (value == null ? "" : ": " + value);
  }

  private List<Cell> cells() {
    Layout layout = run.maze().layout();
    return Layout.box(Cell.ORIGIN, new Cell(layout.width() - 1, layout.height() - 1));
  }

  /** The values of the cells that the contour reaches. */
  private Map<Cell, Integer> contour(Frame frame) {
    ContourSnapshot chosen =
        frame
            .contours()
            .getOrDefault(contourName, frame.contours().get(run.contoursInUse().get(step)));
    if (chosen == null) {
      return Map.of();
    }
    Contour contour = chosen.flood();
    Layout layout = frame.map().layout();
    int[] rows = new int[layout.width() * layout.height()];
    contour.writeValues(rows);
    Map<Cell, Integer> values = new HashMap<>();
    cells().forEach(cell -> values.put(cell, rows[cell.y() * layout.width() + cell.x()]));
    values.values().removeIf(value -> value == Numbers.UNREACHABLE);
    return values;
  }

  private void drawFloor(Pen pen, WallMap map, Map<Cell, Integer> contour) {
    for (Cell cell : cells()) {
      if (map.isSealed(cell.x(), cell.y())) {
        pen.fill(cell, Ink.VIRTUAL, 55);
      } else if (!map.isVisited(cell.x(), cell.y())) {
        pen.fill(cell, Ink.UNVISITED, Pen.OPAQUE);
      }
    }
    if (layers.contains(Layer.SHADING)) {
      int farthest = contour.values().stream().mapToInt(Integer::intValue).max().orElse(1);
      contour.forEach(
          (cell, value) -> pen.fill(cell, Ink.SHADING, 70 * (farthest - value) / farthest));
    }
    pen.startAndGoal();
  }

  private void drawWalls(Pen pen, WallMap map) {
    pen.sides(Stroke.GRID, (x, y, side) -> map.wallAt(x, y, side) == WallState.UNKNOWN);
    if (layers.contains(Layer.UNSEEN_WALLS)) {
      pen.sides(UNSEEN_WALL, run.maze()::hasWall);
    }
    pen.sides(VIRTUAL_WALL, (x, y, side) -> map.wallAt(x, y, side) == WallState.VIRTUAL);
    pen.sides(Stroke.WALL, (x, y, side) -> map.wallAt(x, y, side) == WallState.WALL);
  }

  private void drawQuadrants(Pen pen) {
    Layout layout = run.maze().layout();
    for (Cell corner : run.quadrantCorners()) {
      pen.line(QUADRANTS, corner.x(), 0, corner.x(), layout.height());
      pen.line(QUADRANTS, 0, corner.y(), layout.width(), corner.y());
    }
  }

  private void drawRoutes(Pen pen, Frame frame) {
    // Before the mouse has been in the goal, a band into it would look like its trail.
    boolean hasArrived =
        run.maze().layout().goal().stream()
            .anyMatch(cell -> frame.map().isVisited(cell.x(), cell.y()));
    List<Cell> known = hasArrived ? BestRoute.cells(frame.map(), Passages.KNOWN) : List.of();
    List<Cell> hoped = BestRoute.cells(frame.map(), Passages.POSSIBLE);
    pen.line(KNOWN_ROUTE, known);
    for (int i = 1; hoped.size() != known.size() && i < hoped.size(); i++) {
      if (Collections.indexOfSubList(known, hoped.subList(i - 1, i + 1)) < 0) {
        pen.dash(HOPED_ROUTE, hoped.get(i - 1), hoped.get(i));
      }
    }
  }

  /** Its points as x, y, x, y and so on; none unless it is being driven or the run is over. */
  private double[] quickestRoute() {
    return run
        .quickestRoute()
        .filter(route -> run.timedSteps().contains(step) || step == run.lastStep())
        .stream()
        .flatMap(route -> route.points().stream())
        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
        .toArray();
  }

  /** Whether a line would strike out a cell's number. */
  private static boolean crosses(double[] line, Cell cell) {
    return IntStream.iterate(2, i -> i < line.length, i -> i + 2)
        .anyMatch(
            i ->
                Line2D.ptSegDist(
                        line[i - 2],
                        line[i - 1],
                        line[i],
                        line[i + 1],
                        cell.x() + 0.5,
                        cell.y() + 0.5)
                    < 0.25);
  }

  private void drawMouse(Pen pen, Frame frame) {
    double x = frame.cell().x() + 0.5;
    double y = frame.cell().y() + 0.5;
    if (cellsIntoStep > 0) {
      Heading way = frame.heading().turned(frame.turn());
      double driven = Math.min(cellsIntoStep, frame.cells());
      pen.arrow(Ink.MOUSE, x + driven * way.dx(), y + driven * way.dy(), way, 0.8);
      return;
    }
    for (Direction side : Ways.sides(frame.decision().map(Decision::offered).orElse(Ways.NONE))) {
      Heading way = frame.heading().turned(side);
      boolean taken = frame.ending().isEmpty() && side == frame.turn();
      pen.arrow(taken ? Ink.ROUTE : Ink.ALERT, x + 0.62 * way.dx(), y + 0.62 * way.dy(), way, 0.34);
    }
    if (frame.ending().filter(ending -> ending != Ending.DONE).isPresent()) {
      pen.ring(ALERT, x, y, 0.62);
    }
    pen.arrow(Ink.MOUSE, x, y, frame.heading(), 0.8);
  }
}
