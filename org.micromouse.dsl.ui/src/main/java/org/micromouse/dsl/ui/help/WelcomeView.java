package org.micromouse.dsl.ui.help;

import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.micromouse.dsl.ui.Plugin;

/** The first steps, below the editor of a new workspace. */
public final class WelcomeView extends ViewPart {
  public static final String ID = Plugin.ID + ".welcome";

  private PageViewer viewer;

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.fillDefaults().applyTo(parent);
    viewer = new PageViewer(parent, getSite(), ManualView::show);
    viewer.show(Manual.page("welcome.md").orElseThrow(), 0, false);
  }

  @Override
  public void setFocus() {
    viewer.setFocus();
  }
}
