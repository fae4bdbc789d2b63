package org.micromouse.dsl.report;

import static org.micromouse.dsl.report.Markup.tag;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.motion.TimedRoute;
import org.micromouse.runtime.motion.TimedRoute.Point;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.RunResult;

/** A run as an SVG picture, in units of a cell: the search in blue, the last sprint in orange. */
public final class RoutePicture {
  private static final double MARGIN = 0.25;
  private static final int PIXELS_PER_CELL = 32;

  private final Maze maze;
  private final RunResult run;
  private final Layout layout;

  private RoutePicture(Maze maze, RunResult run) {
    this.maze = maze;
    this.run = run;
    layout = run.layout();
  }

  /** The text of an SVG file. */
  public static String svg(Maze maze, RunResult run, String title) {
    return element(maze, run, title).set("xmlns", "http://www.w3.org/2000/svg") + "\n";
  }

  static Markup element(Maze maze, RunResult run, String title) {
    return new RoutePicture(maze, run).draw(title);
  }

  private Markup draw(String title) {
    double width = layout.width() + 2 * MARGIN;
    double height = layout.height() + 2 * MARGIN;
    // Turned upside down, so that y grows north as in the maze.
    Markup grid =
        tag("g")
            .set("transform", "matrix(1 0 0 -1 " + MARGIN + " " + (height - MARGIN) + ")")
            .set("fill", "none")
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round");
    Set<Cell> visited = new LinkedHashSet<>();
    run.phases().forEach(phase -> visited.addAll(phase.cells()));
    grid.add(area(visited, "#e3edfb"), area(layout.goal(), "#b5e6c4"));
    grid.add(stroke(searchTrail(), "#5b8fd9", 0.09), stroke(walls(), "#26303d", 0.12));
    run.timedRun().ifPresent(sprint -> grid.add(stroke(sprintLine(sprint), "#e8590c", 0.2)));
    grid.add(stroke(middle(layout.start()) + "h0", "#26303d", 0.5));
    if (!run.finished()) {
      grid.add(stroke(middle(run.cell()) + "m-.3-.3l.6.6m0-.6l-.6.6", "#d6153b", 0.2));
    }
    return tag("svg")
        .set("viewBox", "0 0 " + width + " " + height)
        .set("width", width * PIXELS_PER_CELL)
        .set("height", height * PIXELS_PER_CELL)
        .set("role", "img")
        .add(tag("title").text(title))
        .add(tag("rect").set("width", width).set("height", height).set("fill", "#fff"), grid);
  }

  private String walls() {
    StringBuilder path = new StringBuilder();
    path.append("M0 0h").append(layout.width()).append("M0 0v").append(layout.height());
    for (int y = 0; y < layout.height(); y++) {
      for (int x = 0; x < layout.width(); x++) {
        String north = maze.hasWall(x, y, Heading.NORTH) ? "h-1" : "";
        String east = maze.hasWall(x, y, Heading.EAST) ? "v1" : "";
        if (!north.isEmpty() || !east.isEmpty()) {
          path.append('M').append(x + 1).append(' ').append(east.isEmpty() ? y + 1 : y);
          path.append(east).append(north);
        }
      }
    }
    return path.toString();
  }

  /** Each passage once, however often it was driven, so that the longest run stays small. */
  private String searchTrail() {
    Set<String> passages = new LinkedHashSet<>();
    for (PhaseRun phase : run.phases()) {
      List<Cell> cells = run.isTimedRun(phase) ? List.of() : phase.cells();
      for (int i = 1; i < cells.size(); i++) {
        Cell from = cells.get(i - 1);
        Cell to = cells.get(i);
        passages.add(
            middle(from.compareTo(to) < 0 ? from : to) + (from.x() == to.x() ? "v1" : "h1"));
      }
    }
    return String.join("", passages);
  }

  private static String sprintLine(PhaseRun sprint) {
    List<Point> points =
        sprint
            .route()
            .map(TimedRoute::points)
            .orElseGet(
                () ->
                    sprint.cells().stream().map(c -> new Point(c.x() + 0.5, c.y() + 0.5)).toList());
    return points.stream()
        .map(point -> point.x() + " " + point.y())
        .collect(Collectors.joining(" ", "M", ""));
  }

  private static String middle(Cell cell) {
    return "M" + cell.x() + ".5 " + cell.y() + ".5";
  }

  private static Markup area(Iterable<Cell> cells, String colour) {
    StringBuilder path = new StringBuilder();
    cells.forEach(cell -> path.append("M" + cell.x() + " " + cell.y() + "h1v1h-1z"));
    return tag("path").set("d", path.toString()).set("fill", colour);
  }

  private static Markup stroke(String path, String colour, double width) {
    return tag("path").set("d", path).set("stroke", colour).set("stroke-width", width);
  }
}
