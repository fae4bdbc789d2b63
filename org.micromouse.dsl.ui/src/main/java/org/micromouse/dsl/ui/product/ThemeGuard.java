package org.micromouse.dsl.ui.product;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;

/**
 * Hides the items of virtual tables from the theme engine. On GTK such a table can lose track of an
 * item, and the engine would crash Java by resetting its colours at the next change of theme.
 */
public final class ThemeGuard implements IStartup {
  @Override
  public void earlyStartup() {
    Display display = PlatformUI.getWorkbench().getDisplay();
    display.asyncExec(() -> display.addFilter(SWT.Skin, ThemeGuard::hide));
  }

  private static void hide(Event event) {
    if (event.widget instanceof TableItem item
        && (item.getParent().getStyle() & SWT.VIRTUAL) != 0) {
      item.setData("org.eclipse.e4.ui.css.disabled", true);
    }
  }
}
