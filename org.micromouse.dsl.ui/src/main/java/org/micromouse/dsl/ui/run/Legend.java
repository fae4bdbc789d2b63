package org.micromouse.dsl.ui.run;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.drawing.Ink;
import org.micromouse.dsl.ui.drawing.Pen;
import org.micromouse.dsl.ui.drawing.Pen.Stroke;

/** Says what each kind of line in a run's picture means. */
final class Legend extends Composite {
  private static final Point SAMPLE = new Point(18, 12);

  private final Control virtual;
  private final Control quickest;
  private final Control quadrants;

  Legend(Composite parent) {
    super(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(this);
    RowLayoutFactory.fillDefaults().spacing(8).justify(true).applyTo(this);
    entry("wall", "A wall that the mouse has seen", Stroke.WALL);
    entry(
        "unseen",
        "A true wall that it has not seen; dotted edges are unknown to it",
        RunPicture.UNSEEN_WALL);
    virtual = entry("virtual", "The entrance of a sealed dead end", RunPicture.VIRTUAL_WALL);
    entry("trail", "Where it has driven, apart from the timed run", RunPicture.TRAIL);
    entry("best", "The shortest route through known passages", RunPicture.KNOWN_ROUTE);
    entry(
        "hoped",
        "A shorter one, if unknown walls are open",
        new Stroke(Ink.ROUTE, 0.06, Pen.OPAQUE, SWT.LINE_DASH));
    quickest =
        entry(
            "quickest",
            "The route of the timed run, planned for the least time",
            RunPicture.QUICKEST_ROUTE);
    quadrants =
        entry("quadrants", "The borders of the quadrants that a rule reads", RunPicture.QUADRANTS);
    describe(List.of());
  }

  /** Leaves out the lines that none of these runs has. */
  void describe(List<DisplayedRun> runs) {
    show(
        virtual,
        runs.stream().anyMatch(run -> run.frame(run.lastStep()).map().sealed().size() > 0));
    show(quickest, runs.stream().anyMatch(run -> run.quickestRoute().isPresent()));
    show(quadrants, runs.stream().anyMatch(run -> !run.quadrantCorners().isEmpty()));
    requestLayout();
    layout();
  }

  private static void show(Control entry, boolean isShown) {
    entry.setVisible(isShown);
    RowDataFactory.swtDefaults().exclude(!isShown).applyTo(entry);
  }

  private Control entry(String word, String tip, Stroke stroke) {
    Composite entry = new Composite(this, SWT.NONE);
    RowLayoutFactory.fillDefaults().center(true).applyTo(entry);
    Canvas sample = new Canvas(entry, SWT.NO_FOCUS);
    sample.setLayoutData(new RowData(SAMPLE));
    sample.addPaintListener(
        event -> {
          event.gc.setBackground(entry.getBackground());
          event.gc.fillRectangle(sample.getClientArea());
          stroke.applyTo(event.gc, stroke.ink().on(sample), 30);
          event.gc.drawLine(0, SAMPLE.y / 2, SAMPLE.x, SAMPLE.y / 2);
        });
    Widgets.label(entry, word).setToolTipText(tip);
    return entry;
  }
}
