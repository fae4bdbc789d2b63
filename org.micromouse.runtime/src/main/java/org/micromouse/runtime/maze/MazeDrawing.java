package org.micromouse.runtime.maze;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Draws a maze, or a mouse's map of one, as text. Without route and labels it is a maze file. */
public final class MazeDrawing {
  /** How an edge between two cells looks. */
  public enum Edge {
    OPEN(' ', ' '),
    WALL('-', '|'),
    UNKNOWN('.', '.'),
    VIRTUAL('~', ':');

    private final char across;
    private final char upright;

    Edge(char across, char upright) {
      this.across = across;
      this.upright = upright;
    }
  }

  /** Says what to draw on a side of a cell; it is not asked about outer walls. */
  @FunctionalInterface
  public interface Edges {
    Edge at(int x, int y, Heading side);
  }

  private record Crossing(Cell from, Heading side) {}

  private static final String ROUTE = "*";

  private final Layout layout;
  private final Edges edges;
  private final Set<Cell> goal;
  private final Set<Cell> routeCells = new HashSet<>();
  private final Set<Crossing> crossings = new HashSet<>();
  private Function<Cell, String> labels = cell -> "";
  private boolean compact;

  private MazeDrawing(Layout layout, Edges edges) {
    this.layout = layout;
    this.edges = edges;
    goal = new HashSet<>(layout.goal());
  }

  public static MazeDrawing of(Maze maze) {
    return of(
        maze.layout(),
        (x, y, side) ->
            maze.isUnknown(x, y, side)
                ? Edge.UNKNOWN
                : maze.hasWall(x, y, side) ? Edge.WALL : Edge.OPEN);
  }

  public static MazeDrawing of(Layout layout, Edges edges) {
    return new MazeDrawing(layout, edges);
  }

  /** Marks with {@code *} the cells and gaps that these moves, letters of {@code NESW}, pass. */
  public MazeDrawing route(Cell from, CharSequence moves) {
    Cell cell = from;
    routeCells.add(cell);
    for (int i = 0; i < moves.length(); i++) {
      Heading side = Heading.ofLetter(moves.charAt(i));
      crossings.add(new Crossing(cell, side));
      cell = cell.next(side);
      crossings.add(new Crossing(cell, side.opposite()));
      routeCells.add(cell);
    }
    return this;
  }

  /** Writes a text in each cell, in place of its mark unless empty. Cells widen to fit. */
  public MazeDrawing labels(Function<Cell, String> label) {
    labels = label;
    return this;
  }

  /** Leaves each cell one character, its first. */
  MazeDrawing compact() {
    compact = true;
    return this;
  }

  /** The drawing, north first, each line ended by a line feed. */
  public String text() {
    String[][] contents = new String[layout.height()][layout.width()];
    int room = compact ? 1 : 3;
    for (int y = 0; y < layout.height(); y++) {
      for (int x = 0; x < layout.width(); x++) {
        String content = content(new Cell(x, y));
        contents[y][x] = compact ? content.substring(0, 1) : content;
        room = Math.max(room, contents[y][x].length());
      }
    }
    StringBuilder text = new StringBuilder();
    for (int y = layout.height() - 1; y >= 0; y--) {
      appendPosts(text, y, Heading.NORTH, room);
      text.append('|');
      for (int x = 0; x < layout.width(); x++) {
        text.append(centred(contents[y][x], room));
        text.append(isCrossed(x, y, Heading.EAST) ? ROUTE : edge(x, y, Heading.EAST).upright);
      }
      text.append('\n');
    }
    appendPosts(text, 0, Heading.SOUTH, room);
    return text.toString();
  }

  private void appendPosts(StringBuilder text, int y, Heading side, int room) {
    for (int x = 0; x < layout.width(); x++) {
      Edge edge = edge(x, y, side);
      String stroke = isCrossed(x, y, side) ? ROUTE : String.valueOf(edge.across);
      boolean solid = edge == Edge.WALL || (edge == Edge.VIRTUAL && !isCrossed(x, y, side));
      text.append('+').append(solid ? stroke.repeat(room) : centred(stroke, room));
    }
    text.append("+\n");
  }

  private String content(Cell cell) {
    String label = labels.apply(cell);
    if (!label.isEmpty()) {
      return label;
    }
    String mark = goal.contains(cell) ? "G" : "";
    if (cell.equals(layout.start())) {
      int heading = layout.heading().index();
      return "S" + mark + (heading == 0 ? "" : DrawingMarks.ARROWS.charAt(heading));
    }
    return !mark.isEmpty() ? mark : routeCells.contains(cell) ? ROUTE : " ";
  }

  private boolean isCrossed(int x, int y, Heading side) {
    return crossings.contains(new Crossing(new Cell(x, y), side)) && edge(x, y, side) != Edge.WALL;
  }

  private Edge edge(int x, int y, Heading side) {
    return layout.contains(x + side.dx(), y + side.dy()) ? edges.at(x, y, side) : Edge.WALL;
  }

  private static String centred(String content, int room) {
    int spare = room - content.length();
    return " ".repeat(spare - spare / 2) + content + " ".repeat(spare / 2);
  }
}
