package org.micromouse.dsl.plan;

import com.google.common.base.Joiner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** What a file's {@code maze} block declares. The backend supplies the rest. */
public record Arena(Optional<Size> size, Optional<Start> start, Optional<List<Cell>> goal) {
  public static final Arena UNDECLARED =
      new Arena(Optional.empty(), Optional.empty(), Optional.empty());

  /** Declares the whole of a layout. */
  public static Arena of(Layout layout) {
    return new Arena(
        Optional.of(new Size(layout.width(), layout.height())),
        Optional.of(new Start(layout.start(), layout.heading())),
        Optional.of(layout.goal()));
  }

  /** A layout with all that is declared, and as near to this size as that allows. */
  public Layout layout(int width, int height) {
    List<Cell> declared = new ArrayList<>(goal.orElse(List.of()));
    start.ifPresent(given -> declared.add(given.cell()));
    int columns = width;
    int rows = height;
    for (Cell cell : declared) {
      columns = Math.max(columns, cell.x() + 1);
      rows = Math.max(rows, cell.y() + 1);
    }
    Size actual = size.orElse(new Size(columns, rows));
    Layout plain = Layout.of(actual.width(), actual.height());
    Start from = start.orElse(new Start(plain.start(), plain.heading()));
    return plain.withStart(from.cell(), from.heading()).withGoal(goal.orElse(plain.goal()));
  }

  /** What is declared, and the classic maze for the rest. */
  public Layout typical() {
    return layout(Layout.CLASSIC.width(), Layout.CLASSIC.height());
  }

  /** Tells a robot's user the task, and which parts of it are only assumed. */
  public String describe(Layout layout) {
    return describe(layout, false);
  }

  /** The same for the {@linkplain #typical typical} layout, whose size may be assumed too. */
  public String describeTypical() {
    return describe(typical(), size.isEmpty());
  }

  private String describe(Layout layout, boolean sizeAssumed) {
    List<Cell> cells = layout.goal();
    Cell first = cells.get(0);
    Cell last = cells.get(cells.size() - 1);
    String where =
        cells.size() > 1 && cells.equals(Layout.box(first, last))
            ? first + " to " + last
            : Joiner.on(", ").join(cells);
    return ("The maze is " + (sizeAssumed ? "assumed to be " : ""))
        + (layout.width() + "x" + layout.height() + ".")
        + (" The start is " + (start.isPresent() ? "" : "assumed to be "))
        + (layout.start() + " heading " + layout.heading().word())
        + (", and the goal " + (goal.isPresent() ? "is " : "is assumed to be ") + where + ".");
  }

  /** In cells. */
  public record Size(int width, int height) {}

  /** Where the mouse is put down. */
  public record Start(Cell cell, Heading heading) {}
}
