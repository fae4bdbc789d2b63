package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Collects what a drawing says besides its walls. */
final class DrawingMarks {
  /** The mark after {@code S} for each heading, clockwise from north. */
  static final String ARROWS = "^>v<";

  /** What robots print in cells beside numbers: their way and their trail. */
  private static final String LABELS = ARROWS + "V↑→↓←.·";

  /** End, finish, target and the cross on a map; other letters are as likely to mark the mouse. */
  private static final String GOAL_LETTERS = "EFTXeftx";

  private static final int MOST_NAMED = 5;

  private record Other(int line, Set<Cell> cells) {}

  private final String file;
  private final List<Cell> goal = new ArrayList<>();
  private final Map<Character, Other> others = new LinkedHashMap<>();
  private final Set<Character> unknownSigns = new LinkedHashSet<>();
  private @Nullable Cell start;
  private int startLine;
  private Heading heading = Heading.NORTH;
  private int unknown;
  private int firstUnknownLine;
  private int firstLabelLine;

  DrawingMarks(String file) {
    this.file = file;
  }

  /** Returns false for a second start. */
  boolean mark(char sign, int x, int y, int line) {
    Cell cell = new Cell(x, y);
    if (sign == 'G' || sign == 'g') {
      goal.add(cell);
    } else if (sign == 'S' || sign == 's') {
      if (start != null) {
        return false;
      }
      start = cell;
      startLine = line;
    } else if (cell.equals(start) && Signs.isIn(ARROWS, sign)) {
      heading = Heading.of(ARROWS.indexOf(sign));
    } else if (Character.isDigit(sign) || Signs.isIn(LABELS, sign)) {
      firstLabelLine = firstLabelLine == 0 ? line : firstLabelLine;
    } else {
      others.computeIfAbsent(sign, it -> new Other(line, new HashSet<>())).cells().add(cell);
    }
    return true;
  }

  int startLine() {
    return startLine;
  }

  /** Many kinds of strange sign are words rather than marks. */
  int oddities() {
    return Math.max(0, others.size() - 2);
  }

  /** The post is the south-west corner of this cell. */
  void goalRoundPost(int x, int y) {
    goal.addAll(Layout.box(new Cell(x - 1, y - 1), new Cell(x, y)));
  }

  void unknownEdge(char sign, int line) {
    unknownSigns.add(sign);
    if (unknown++ == 0) {
      firstUnknownLine = line;
    }
  }

  boolean hasUnknownEdges() {
    return unknown > 0;
  }

  /** The format is null for a drawing with signs that we do not write. */
  MazeFile finish(
      @Nullable MazeFormat format,
      int width,
      int height,
      byte[] walls,
      byte @Nullable [] unknownSides) {
    boolean bare = others.isEmpty() && firstLabelLine == 0;
    Cell first = start == null ? Cell.ORIGIN : start;
    List<MazeWarning> warnings = new ArrayList<>();
    if (unknown > 0) {
      String edges =
          (unknown == 1 ? "1 edge" : unknown + " edges")
              + " that nobody recorded ("
              + quoted(unknownSigns);
      warnings.add(
          new MazeWarning(
              file,
              firstUnknownLine,
              edges + (unknown == 1 ? ") counts as a wall" : ") count as walls")));
    }
    if (goal.isEmpty() && others.size() == 1) {
      guessGoal(first).ifPresent(warnings::add);
    }
    Other route = others.remove(Signs.ROUTE);
    firstLabelLine = route == null || firstLabelLine > 0 ? firstLabelLine : route.line();
    if (!others.isEmpty()) {
      String signs =
          quoted(others.keySet()) + (others.size() == 1 ? " in a cell is" : " in cells are");
      warnings.add(
          new MazeWarning(
              file,
              others.values().iterator().next().line(),
              signs + " ignored: 'S' marks the start and 'G' the goal"));
    }
    if (firstLabelLine > 0) {
      warnings.add(
          MazeWarning.note(
              file, firstLabelLine, "numbers, arrows and trails in the cells are ignored"));
    }
    Layout layout =
        new Layout(
            width, height, first, heading, goal.isEmpty() ? Layout.centre(width, height) : goal);
    return new MazeFile(
        file,
        Optional.ofNullable(bare ? format : null),
        new Maze(layout, walls, unknownSides),
        new Assumed(start == null, goal.isEmpty()),
        List.copyOf(warnings));
  }

  /**
   * A drawing without a G may mark its goal by any one sign, in a rectangle away from the start.
   */
  private Optional<MazeWarning> guessGoal(Cell first) {
    char sign = others.keySet().iterator().next();
    Other other = others.values().iterator().next();
    List<Cell> cells = other.cells().stream().sorted().toList();
    boolean rectangle =
        other.cells().equals(Set.copyOf(Layout.box(cells.get(0), cells.get(cells.size() - 1))));
    boolean trail = sign == Signs.ROUTE && cells.size() != 1 && cells.size() != 4;
    if (!rectangle
        || trail
        || cells.contains(first)
        || (Character.isLetter(sign) && !Signs.isIn(GOAL_LETTERS, sign))) {
      return Optional.empty();
    }
    goal.addAll(cells);
    others.clear();
    return Optional.of(
        new MazeWarning(
            file,
            other.line(),
            "'" + sign + "' is taken to mark the goal; if it does not, give --goal"));
  }

  private static String quoted(Set<Character> signs) {
    return signs.stream()
        .limit(MOST_NAMED)
        .map(sign -> "'" + sign + "'")
        .collect(Collectors.joining(", ", "", signs.size() > MOST_NAMED ? ", ..." : ""));
  }
}
