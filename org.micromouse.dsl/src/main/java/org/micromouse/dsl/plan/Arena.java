package org.micromouse.dsl.plan;

import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;

/** What a file's {@code maze} block declares. The backend supplies the rest. */
public record Arena(Optional<Size> size, Optional<Start> start, Optional<List<Cell>> goal) {
  public static final Arena UNDECLARED =
      new Arena(Optional.empty(), Optional.empty(), Optional.empty());

  /** In cells. */
  public record Size(int width, int height) {}

  /** Where the mouse is put down. */
  public record Start(Cell cell, Heading heading) {}
}
