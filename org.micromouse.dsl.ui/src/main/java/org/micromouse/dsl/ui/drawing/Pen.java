package org.micromouse.dsl.ui.drawing;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.FontRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Draws in maze coordinates, in which the middle of cell (0, 0) is (0.5, 0.5). */
public final class Pen {
  public static final int OPAQUE = 255;

  /** How a line is drawn; its width is in cells. */
  public record Stroke(Ink ink, double width, int alpha, int style) {
    public static final Stroke WALL = solid(Ink.WALL, 0.09);
    public static final Stroke GRID = new Stroke(Ink.GRID, 0, OPAQUE, SWT.LINE_DOT);

    public static Stroke solid(Ink ink, double width) {
      return new Stroke(ink, width, OPAQUE, SWT.LINE_SOLID);
    }

    /** Line widths follow the cell size, but less closely for very small and very large cells. */
    public void applyTo(GC gc, Color colour, int pitch) {
      gc.setForeground(colour);
      gc.setAlpha(alpha);
      gc.setLineWidth((int) Math.max(1, Math.round(width * Math.min(pitch + 3, 56))));
      gc.setLineStyle(style);
    }
  }

  /** Says whether a side of a cell is to be drawn. */
  @FunctionalInterface
  public interface Sides {
    boolean has(int x, int y, Heading side);
  }

  private final GC gc;
  private final Function<Ink, Color> colours;
  private final Viewport viewport;

  Pen(GC gc, Function<Ink, Color> colours, Viewport viewport) {
    this.gc = gc;
    this.colours = colours;
    this.viewport = viewport;
    gc.setAntialias(SWT.ON);
  }

  public void fill(Cell cell, Ink ink, int alpha) {
    fill(cell.x(), cell.y(), 1, 1, ink, alpha);
  }

  public void floor() {
    fill(0, 0, viewport.layout().width(), viewport.layout().height(), Ink.FLOOR, OPAQUE);
  }

  public void startAndGoal() {
    fill(viewport.layout().start(), Ink.START, 70);
    viewport.layout().goal().forEach(cell -> fill(cell, Ink.GOAL, 130));
  }

  /** Draws each side that is asked for once, and joins neighbours into one line. */
  public void sides(Stroke stroke, Sides sides) {
    Layout layout = viewport.layout();
    use(stroke, SWT.CAP_SQUARE);
    for (int y = 0; y <= layout.height(); y++) {
      int row = y;
      runs(
          layout.width(),
          x -> row == 0 ? sides.has(x, 0, Heading.SOUTH) : sides.has(x, row - 1, Heading.NORTH),
          (from, to) -> segment(from, row, to, row));
    }
    for (int x = 0; x <= layout.width(); x++) {
      int column = x;
      runs(
          layout.height(),
          y -> column == 0 ? sides.has(0, y, Heading.WEST) : sides.has(column - 1, y, Heading.EAST),
          (from, to) -> segment(column, from, column, to));
    }
  }

  /** A line through points given as x, y, x, y and so on. */
  public void line(Stroke stroke, double... points) {
    use(stroke, SWT.CAP_ROUND);
    gc.drawPolyline(pixels(points));
  }

  /** A dash across the border of two cells, which leaves their middles free for numbers. */
  public void dash(Stroke stroke, Cell from, Cell to) {
    int dx = to.x() - from.x();
    int dy = to.y() - from.y();
    double x = from.x() + 0.5;
    double y = from.y() + 0.5;
    line(stroke, x + 0.35 * dx, y + 0.35 * dy, x + 0.65 * dx, y + 0.65 * dy);
  }

  /** A line through the middles of cells. */
  public void line(Stroke stroke, List<Cell> cells) {
    line(
        stroke,
        cells.stream()
            .flatMapToDouble(cell -> DoubleStream.of(cell.x() + 0.5, cell.y() + 0.5))
            .toArray());
  }

  public void ring(Stroke stroke, double x, double y, double radius) {
    use(stroke, SWT.CAP_ROUND);
    int size = (int) Math.round(2 * radius * viewport.pitch());
    gc.drawOval(viewport.pixelX(x - radius), viewport.pixelY(y + radius), size, size);
  }

  /** An arrowhead that points along a heading; its size is in cells. */
  public void arrow(Ink ink, double x, double y, Heading heading, double size) {
    double[] shape = {0, 0.55, 0.45, -0.45, 0, -0.2, -0.45, -0.45};
    double[] points = new double[shape.length];
    for (int i = 0; i < shape.length; i += 2) {
      points[i] = x + size * (shape[i] * heading.dy() + shape[i + 1] * heading.dx());
      points[i + 1] = y + size * (shape[i + 1] * heading.dy() - shape[i] * heading.dx());
    }
    use(Stroke.solid(Ink.FLOOR, 0.1), SWT.CAP_ROUND);
    gc.drawPolygon(pixels(points));
    gc.setBackground(colours.apply(ink));
    gc.fillPolygon(pixels(points));
  }

  /** Writes in the middle of each cell, at a size at which the longest text fits, if any does. */
  public void labels(Map<Cell, String> labels) {
    int longest = labels.values().stream().mapToInt(String::length).max().orElse(0);
    double pitch = viewport.pitch();
    if (useFont(Math.min(16, Math.min(0.25 * pitch + 4, 1.35 * pitch / Math.max(2, longest))))) {
      labels.forEach(
          (cell, text) ->
              centred(text, viewport.pixelX(cell.x() + 0.5), viewport.pixelY(cell.y() + 0.5)));
    }
  }

  /** Numbers the columns and rows, or as many of them as there is room for. */
  void rulers() {
    useFont(10);
    gc.setAlpha(170);
    int every = Math.max(1, Integer.highestOneBit(2 * (Viewport.RULER - 2) / viewport.pitch()));
    for (int x = 0; x < viewport.layout().width(); x += every) {
      centred(
          Integer.toString(x),
          viewport.pixelX(x + 0.5),
          viewport.bottom() + Viewport.RULER / 2 + 1);
    }
    for (int y = 0; y < viewport.layout().height(); y += every) {
      centred(
          Integer.toString(y), viewport.left() - Viewport.RULER / 2 - 1, viewport.pixelY(y + 0.5));
    }
  }

  /** Returns false for a size that nobody could read. */
  private boolean useFont(double pixels) {
    int points = (int) (pixels * 72 / gc.getDevice().getDPI().y);
    FontRegistry fonts = JFaceResources.getFontRegistry();
    String key = Plugin.ID + ".maze." + points;
    if (!fonts.hasValueFor(key)) {
      fonts.put(
          key,
          FontDescriptor.createFrom(JFaceResources.getDialogFont())
              .setHeight(Math.max(1, points))
              .getFontData());
    }
    gc.setFont(fonts.get(key));
    gc.setForeground(colours.apply(Ink.TEXT));
    gc.setAlpha(OPAQUE);
    return pixels >= 8.5;
  }

  private void centred(String text, int x, int y) {
    Point size = gc.stringExtent(text);
    gc.drawString(text, x - size.x / 2, y - size.y / 2, true);
  }

  private void fill(int x, int y, int width, int height, Ink ink, int alpha) {
    gc.setBackground(colours.apply(ink));
    gc.setAlpha(alpha);
    gc.fillRectangle(
        viewport.pixelX(x),
        viewport.pixelY(y + height),
        width * viewport.pitch(),
        height * viewport.pitch());
  }

  private void use(Stroke stroke, int cap) {
    stroke.applyTo(gc, colours.apply(stroke.ink()), viewport.pitch());
    gc.setLineCap(stroke.style() == SWT.LINE_SOLID ? cap : SWT.CAP_FLAT);
    gc.setLineJoin(SWT.JOIN_ROUND);
  }

  private void segment(int fromX, int fromY, int toX, int toY) {
    gc.drawLine(
        viewport.pixelX(fromX), viewport.pixelY(fromY), viewport.pixelX(toX), viewport.pixelY(toY));
  }

  private int[] pixels(double[] points) {
    int[] pixels = new int[points.length];
    Arrays.setAll(
        pixels, i -> i % 2 == 0 ? viewport.pixelX(points[i]) : viewport.pixelY(points[i]));
    return pixels;
  }

  /** Reports each unbroken stretch of indices below the count that pass the test. */
  private static void runs(int count, IntPredicate test, BiConsumer<Integer, Integer> stretch) {
    for (int from = 0, to = 0; to <= count; to++) {
      if (to == count || !test.test(to)) {
        if (to > from) {
          stretch.accept(from, to);
        }
        from = to + 1;
      }
    }
  }
}
