package org.micromouse.dsl.ui.maze;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.FontMetrics;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.drawing.Ink;
import org.micromouse.dsl.ui.drawing.MazeCanvas;
import org.micromouse.dsl.ui.drawing.Pen;
import org.micromouse.dsl.ui.drawing.Pen.Stroke;
import org.micromouse.dsl.ui.drawing.Viewport;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.ContestRules;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.maze.MazeWarning;

/** The canvas of the maze editor: it draws the maze and turns clicks and drags into new ones. */
final class EditingCanvas {
  private static final Stroke ROUTE = new Stroke(Ink.ROUTE, 0.07, 150, SWT.LINE_SOLID);

  private final MazeCanvas canvas;
  private final Label status;
  private final BiConsumer<String, Maze> onEdit;
  private Tool tool = Tool.WALL;
  private List<MazeWarning> fileWarnings = List.of();
  private @Nullable Maze maze;

  /** The maze as it was when the button went down. */
  private @Nullable Maze pressed;

  private @Nullable WallDrag drag;

  EditingCanvas(Composite parent, BiConsumer<String, Maze> onEdit) {
    this.onEdit = onEdit;
    canvas = new MazeCanvas(parent);
    status = Widgets.paragraph(parent);
    ((GridData) status.getLayoutData()).heightHint =
        3 * Dialog.convertHeightInCharsToPixels(metrics(status), 1);
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(SWT.MouseMove, this::move);
    canvas.addListener(SWT.MouseUp, this::release);
  }

  void setTool(Tool chosen) {
    tool = chosen;
    if (maze != null) {
      show(maze, fileWarnings);
    }
  }

  void setFocus() {
    canvas.setFocus();
  }

  void refuse(String reason) {
    maze = null;
    canvas.show(reason + "\n\nTo mend the file, choose Open With > Text Editor.");
    Widgets.say(status, "");
  }

  void show(Maze shown, List<MazeWarning> warnings) {
    maze = shown;
    fileWarnings = warnings;
    // The rules would take unknown edges for walls.
    List<ContestRules.Breach> all = shown.hasUnknownEdges() ? List.of() : ContestRules.check(shown);
    boolean isDraft = all.stream().anyMatch(breach -> isMostlyBare(breach, shown.layout()));
    List<ContestRules.Breach> breaches =
        all.stream()
            .filter(breach -> !isDraft || breach.rule() == ContestRules.Rule.NO_ROUTE)
            .toList();
    canvas.show(shown.layout(), pen -> draw(pen, shown, breaches));
    OptionalInt shortest = MazeRoutes.shortest(shown);
    StringJoiner text = new StringJoiner("\n");
    text.add(
        tool.hint()
            + (shortest.isEmpty()
                ? ""
                : " The shortest route has " + Wording.count(shortest.getAsInt(), "move") + "."));
    String found =
        Stream.concat(
                warnings.stream().map(MazeWarning::reason),
                breaches.stream().map(ContestRules.Breach::message))
            .collect(Collectors.joining("; "));
    String fine =
        shown.hasUnknownEdges()
            ? "Faint edges are unknown, and count as walls."
            : isDraft
                ? "The contest rules are checked once most posts have a wall."
                : "The maze keeps the contest rules.";
    Widgets.say(status, text.add(found.isEmpty() ? fine : "Warning: " + found + ".").toString());
    // Only three lines have room.
    status.setToolTipText(found.isEmpty() ? null : LegacyActionTools.escapeMnemonics(found));
  }

  /** The maze as a puzzle, without its route. Letters still tell start from goal in grey print. */
  static void drawForHandout(Pen pen, Maze maze) {
    Map<Cell, String> letters = new HashMap<>();
    maze.layout().goal().forEach(cell -> letters.put(cell, "G"));
    letters.put(maze.layout().start(), "S");
    pen.startAndGoal();
    drawEdges(pen, maze);
    pen.labels(letters);
  }

  private static void drawEdges(Pen pen, Maze maze) {
    pen.sides(Stroke.GRID, (x, y, side) -> true);
    pen.sides(Stroke.solid(Ink.UNSEEN_WALL, 0), maze::isUnknown);
    pen.sides(Stroke.WALL, (x, y, side) -> maze.hasWall(x, y, side) && !maze.isUnknown(x, y, side));
  }

  /** A maze that is only begun breaks the rules everywhere, which tells its author nothing. */
  private static boolean isMostlyBare(ContestRules.Breach breach, Layout layout) {
    return breach.rule() == ContestRules.Rule.BARE_POST
        && 4 * breach.cells().size() > (layout.width() - 1) * (layout.height() - 1);
  }

  private static void draw(Pen pen, Maze maze, List<ContestRules.Breach> breaches) {
    Layout layout = maze.layout();
    breaches.stream()
        .flatMap(breach -> breach.cells().stream())
        .distinct()
        .forEach(cell -> pen.fill(cell, Ink.ALERT, 35));
    pen.startAndGoal();
    drawEdges(pen, maze);
    List<Cell> route = new ArrayList<>(List.of(layout.start()));
    for (char move : MazeRoutes.route(maze).orElse("").toCharArray()) {
      route.add(route.get(route.size() - 1).next(Heading.ofLetter(move)));
    }
    pen.line(ROUTE, route);
    pen.arrow(Ink.MOUSE, layout.start().x() + 0.5, layout.start().y() + 0.5, layout.heading(), 0.7);
  }

  private void press(Event event) {
    Optional<Cell> cell = canvas.cellAt(event);
    if (maze == null || event.button != 1) {
      return;
    }
    pressed = maze;
    if (tool == Tool.WALL) {
      Viewport viewport = canvas.viewport().orElseThrow();
      drag = new WallDrag(maze, viewport.mazeX(event.x), viewport.mazeY(event.y));
      preview(drag.maze());
    } else if (cell.isPresent()) {
      preview(tool.click(maze, cell.get()));
    }
  }

  private void move(Event event) {
    if (drag != null && maze != null) {
      Viewport viewport = canvas.viewport().orElseThrow();
      drag.moveTo(viewport.mazeX(event.x), viewport.mazeY(event.y));
      preview(drag.maze());
    }
  }

  private void release(Event event) {
    move(event);
    if (drag != null && maze != null) {
      drag.release();
      preview(drag.maze());
    }
    Maze edited = maze;
    if (pressed != null && edited != null && !edited.equals(pressed)) {
      onEdit.accept(tool.title(), edited);
    }
    pressed = null;
    drag = null;
  }

  private void preview(Maze edited) {
    if (!Objects.equals(edited, maze)) {
      show(edited, fileWarnings);
    }
  }

  private static FontMetrics metrics(Control control) {
    GC gc = new GC(control);
    FontMetrics metrics = gc.getFontMetrics();
    gc.dispose();
    return metrics;
  }
}
