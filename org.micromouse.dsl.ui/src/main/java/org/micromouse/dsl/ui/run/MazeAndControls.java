package org.micromouse.dsl.ui.run;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.micromouse.dsl.ui.drawing.MazeCanvas;

/** Holds the maze and its panel of controls: below it in a tall view, beside it in a wide one. */
final class MazeAndControls extends Composite {
  private static final int PANEL_WIDTH = 520;

  private final MazeCanvas canvas;
  private final Composite panel;

  MazeAndControls(Composite parent) {
    super(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(this);
    canvas = new MazeCanvas(this);
    panel = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 3).applyTo(panel);
    arrange();
    addListener(SWT.Resize, event -> arrange());
  }

  MazeCanvas canvas() {
    return canvas;
  }

  Composite panel() {
    return panel;
  }

  private void arrange() {
    boolean wide = getSize().x - PANEL_WIDTH > getSize().y * 2 / 3;
    GridLayoutFactory.fillDefaults().numColumns(wide ? 2 : 1).applyTo(this);
    GridDataFactory.fillDefaults().grab(!wide, false).hint(PANEL_WIDTH, SWT.DEFAULT).applyTo(panel);
  }
}
