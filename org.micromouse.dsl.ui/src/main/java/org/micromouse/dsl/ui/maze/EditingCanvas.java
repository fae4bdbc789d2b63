package org.micromouse.dsl.ui.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  /**
   * The edge on which a drag began; the drag follows its line and makes each edge the same, wall or
   * open.
   */
  private record Drag(Cell cell, Heading side, Maze before) {}

  private @Nullable Drag drag;

  EditingCanvas(Composite parent, BiConsumer<String, Maze> onEdit) {
    this.onEdit = onEdit;
    canvas = new MazeCanvas(parent);
    status = Widgets.paragraph(parent);
    ((GridData) status.getLayoutData()).heightHint =
        3 * Dialog.convertHeightInCharsToPixels(metrics(status), 1);
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(SWT.MouseMove, this::move);
    canvas.addListener(SWT.MouseUp, event -> release());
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
    List<ContestRules.Breach> breaches = ContestRules.check(shown);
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
    Widgets.say(
        status,
        text.add(found.isEmpty() ? "The maze keeps the contest rules." : "Warning: " + found + ".")
            .toString());
  }

  private static void draw(Pen pen, Maze maze, List<ContestRules.Breach> breaches) {
    Layout layout = maze.layout();
    breaches.stream()
        .flatMap(breach -> breach.cells().stream())
        .distinct()
        .forEach(cell -> pen.fill(cell, Ink.ALERT, 35));
    pen.startAndGoal();
    pen.sides(Stroke.GRID, (x, y, side) -> true);
    pen.sides(Stroke.WALL, maze::hasWall);
    List<Cell> route = new ArrayList<>(List.of(layout.start()));
    for (char move : MazeRoutes.route(maze).orElse("").toCharArray()) {
      route.add(route.get(route.size() - 1).next(Heading.ofLetter(move)));
    }
    pen.line(ROUTE, route);
    pen.arrow(Ink.MOUSE, layout.start().x() + 0.5, layout.start().y() + 0.5, layout.heading(), 0.7);
  }

  private void press(Event event) {
    Optional<Cell> cell = canvas.cellAt(event);
    if (maze != null && event.button == 1 && cell.isPresent()) {
      drag = new Drag(cell.get(), canvas.viewport().orElseThrow().sideAt(event.x, event.y), maze);
      show(tool.click(maze, drag.cell, drag.side), fileWarnings);
    }
  }

  private void move(Event event) {
    Optional<Cell> under = canvas.cellAt(event);
    if (drag == null || maze == null || tool != Tool.WALL || under.isEmpty()) {
      return;
    }
    Cell end =
        drag.side.dx() == 0
            ? new Cell(under.get().x(), drag.cell.y())
            : new Cell(drag.cell.x(), under.get().y());
    boolean wasWall = drag.before.hasWall(drag.cell.x(), drag.cell.y(), drag.side);
    Maze dragged = drag.before;
    for (Cell cell : Layout.box(drag.cell, end)) {
      if (dragged.hasWall(cell.x(), cell.y(), drag.side) == wasWall) {
        dragged = tool.click(dragged, cell, drag.side);
      }
    }
    if (!dragged.equals(maze)) {
      show(dragged, fileWarnings);
    }
  }

  private void release() {
    if (drag != null && maze != null && !maze.equals(drag.before)) {
      onEdit.accept(tool.title(), maze);
    }
    drag = null;
  }

  private static FontMetrics metrics(Control control) {
    GC gc = new GC(control);
    FontMetrics metrics = gc.getFontMetrics();
    gc.dispose();
    return metrics;
  }
}
