package org.micromouse.dsl.ui.drawing;

import java.util.Optional;
import org.eclipse.swt.graphics.Rectangle;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;

/**
 * Where a maze lies on a canvas. Maze coordinates count cells from the south-west corner.
 *
 * @param pitch the side of a cell, in pixels
 * @param left the pixel column of the west wall
 * @param bottom the pixel row of the south wall
 */
public record Viewport(Layout layout, int pitch, int left, int bottom) {
  /** Room for the numbers of the rows and columns. */
  static final int RULER = 20;

  static final int MARGIN = 5;
  private static final int MAX_PITCH = 96;

  /** As large as fits, in the middle of the area. */
  public static Viewport fit(Layout layout, Rectangle area) {
    int width = area.width - RULER - MARGIN;
    int height = area.height - RULER - MARGIN;
    int pitch =
        Math.max(
            2, Math.min(MAX_PITCH, Math.min(width / layout.width(), height / layout.height())));
    return new Viewport(
        layout,
        pitch,
        area.x + RULER + (width - pitch * layout.width()) / 2,
        area.y + MARGIN + (height + pitch * layout.height()) / 2);
  }

  public int pixelX(double x) {
    return left + (int) Math.round(x * pitch);
  }

  public int pixelY(double y) {
    return bottom - (int) Math.round(y * pitch);
  }

  public double mazeX(int pixelX) {
    return (double) (pixelX - left) / pitch;
  }

  public double mazeY(int pixelY) {
    return (double) (bottom - pixelY) / pitch;
  }

  public Optional<Cell> cellAt(int pixelX, int pixelY) {
    Cell cell =
        new Cell(Math.floorDiv(pixelX - left, pitch), Math.floorDiv(bottom - pixelY, pitch));
    return layout.contains(cell.x(), cell.y()) ? Optional.of(cell) : Optional.empty();
  }
}
