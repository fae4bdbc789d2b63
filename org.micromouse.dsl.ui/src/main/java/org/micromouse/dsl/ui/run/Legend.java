package org.micromouse.dsl.ui.run;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.drawing.Pen.Stroke;

/** Says what each kind of line in a run's picture means. */
final class Legend extends Composite {
  private static final Point SAMPLE = new Point(18, 12);

  Legend(Composite parent) {
    super(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(this);
    RowLayoutFactory.fillDefaults().spacing(8).justify(true).applyTo(this);
    entry("wall", "A wall that the mouse has seen", Stroke.WALL);
    entry(
        "unseen",
        "A true wall that it has not seen; dotted edges are unknown to it",
        RunPicture.UNSEEN_WALL);
    entry("virtual", "The entrance of a sealed dead end", RunPicture.VIRTUAL_WALL);
    entry("trail", "Where it has driven, apart from the timed run", RunPicture.TRAIL);
    entry("best", "The shortest route through known passages", RunPicture.KNOWN_ROUTE);
    entry("hoped", "A shorter one, if unknown walls are open", RunPicture.HOPED_ROUTE);
    entry(
        "quickest",
        "The route of the timed run, if it was planned for the least time",
        RunPicture.QUICKEST_ROUTE);
  }

  private void entry(String word, String tip, Stroke stroke) {
    Composite entry = new Composite(this, SWT.NONE);
    RowLayoutFactory.fillDefaults().center(true).applyTo(entry);
    Canvas sample = new Canvas(entry, SWT.NO_FOCUS);
    sample.setLayoutData(new RowData(SAMPLE));
    sample.addPaintListener(
        event -> {
          event.gc.setBackground(entry.getBackground());
          event.gc.fillRectangle(sample.getClientArea());
          stroke.applyTo(event.gc, sample, 30);
          event.gc.drawLine(0, SAMPLE.y / 2, SAMPLE.x, SAMPLE.y / 2);
        });
    Widgets.label(entry, word).setToolTipText(tip);
  }
}
