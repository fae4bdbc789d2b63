package org.micromouse.dsl.ui.drawing;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;

/** Shows a picture of a maze as large as fits, or a message in its place. */
public final class MazeCanvas extends Canvas {
  private @Nullable Layout layout;
  private Consumer<Pen> picture = pen -> {};
  private Function<Cell, String> tips = Cell::toString;
  private String message = "";

  public MazeCanvas(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(this);
    addPaintListener(event -> paint(event.gc));
    addListener(SWT.Resize, event -> redraw());
    addListener(SWT.MouseMove, event -> setToolTipText(cellAt(event).map(tips).orElse(null)));
    addListener(SWT.MouseDown, event -> forceFocus());
  }

  public void show(Layout size, Consumer<Pen> drawing) {
    layout = size;
    picture = drawing;
    message = "";
    redraw();
  }

  /** Sets what the tooltip says of the cell under the pointer. */
  public void describeCells(Function<Cell, String> description) {
    tips = description;
  }

  public void show(String text) {
    layout = null;
    message = text;
    redraw();
  }

  /** Empty while there is a picture. */
  public String message() {
    return message;
  }

  public Optional<Viewport> viewport() {
    return Optional.ofNullable(layout).map(size -> Viewport.fit(size, getClientArea()));
  }

  public Optional<Cell> cellAt(Event event) {
    return viewport().flatMap(viewport -> viewport.cellAt(event.x, event.y));
  }

  private void paint(GC gc) {
    gc.fillRectangle(getClientArea());
    viewport()
        .map(viewport -> new Pen(gc, ink -> ink.on(this), viewport))
        .ifPresentOrElse(
            pen -> {
              pen.floor();
              pen.rulers();
              picture.accept(pen);
            },
            () -> paintMessage(gc));
  }

  private void paintMessage(GC gc) {
    Rectangle area = getClientArea();
    TextLayout text = new TextLayout(getDisplay());
    text.setText(message);
    text.setFont(getFont());
    text.setAlignment(SWT.CENTER);
    text.setWidth(Math.max(1, area.width * 5 / 6));
    gc.setForeground(Ink.TEXT.on(this));
    text.draw(gc, area.width / 12, Math.max(0, (area.height - text.getBounds().height) / 2));
    text.dispose();
  }
}
