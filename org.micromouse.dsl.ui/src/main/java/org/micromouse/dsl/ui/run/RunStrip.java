package org.micromouse.dsl.ui.run;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.micromouse.dsl.ui.drawing.Ink;

/** Shows below the slider where each run of the session lies. A click goes to its first step. */
final class RunStrip extends Canvas {
  private static final int HEIGHT = 13;

  /** How far the ends of the slider's track are from its edges. */
  private static final int INSET = 13;

  private final Playback playback;
  private List<SessionRun> runs = List.of();

  RunStrip(Composite parent, Playback playback) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    this.playback = playback;
    GridDataFactory.fillDefaults().hint(1, HEIGHT).applyTo(this);
    Font small = FontDescriptor.createFrom(getFont()).increaseHeight(-2).createFont(getDisplay());
    addDisposeListener(event -> small.dispose());
    addPaintListener(event -> paint(event.gc, small));
    addListener(SWT.Resize, event -> redraw());
    addListener(
        SWT.MouseMove, event -> setToolTipText(runAt(event.x).map(SessionRun::words).orElse(null)));
    addListener(
        SWT.MouseDown,
        event -> runAt(event.x).ifPresent(run -> playback.goTo(run.steps().lowerEndpoint())));
  }

  void show(List<SessionRun> shown) {
    runs = shown;
    redraw();
  }

  private Optional<SessionRun> runAt(int x) {
    return runs.stream().filter(run -> areaOf(run).contains(x, 0)).findFirst();
  }

  private Rectangle areaOf(SessionRun run) {
    int track = getSize().x - 2 * INSET;
    int steps = Math.max(1, playback.lastStep());
    int from = track * run.steps().lowerEndpoint() / steps;
    int to = track * Math.min(steps, run.steps().upperEndpoint() + 1) / steps;
    return new Rectangle(INSET + from, 0, Math.max(4, to - from), HEIGHT);
  }

  private void paint(GC gc, Font font) {
    gc.setBackground(getParent().getBackground());
    gc.fillRectangle(getClientArea());
    gc.setFont(font);
    gc.setForeground(Ink.WALL.on(this));
    for (SessionRun run : runs) {
      Rectangle area = areaOf(run);
      String number = Integer.toString(run.run().number());
      Point size = gc.stringExtent(number);
      gc.setBackground(run.ink().on(this));
      gc.fillRoundRectangle(area.x, area.y, area.width, area.height, 4, 4);
      if (size.x <= area.width) {
        gc.drawString(number, area.x + (area.width - size.x) / 2, (HEIGHT - size.y) / 2, true);
      }
    }
  }
}
