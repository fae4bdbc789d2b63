package org.micromouse.dsl.ui.product;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.drawing.Ink;
import org.osgi.service.prefs.BackingStoreException;

/**
 * Switches between the light and the dark theme, by a restart. A running workbench keeps some
 * colours of the old theme, such as white text on what is now white.
 */
public final class ThemeHandler extends AbstractHandler {
  private static final String ENGINE = "org.eclipse.e4.ui.css.swt.theme";
  private static final String THEMES = "org.eclipse.e4.ui.css.theme.e4_";

  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
    boolean isDark = Ink.isDark(shell);
    int answer =
        MessageDialog.open(
            MessageDialog.QUESTION,
            shell,
            "Theme",
            "The " + (isDark ? "light" : "dark") + " theme begins with the next start.",
            SWT.NONE,
            "&Restart Now",
            "&Later",
            "Cancel");
    if (answer == 0 || answer == 1) {
      IEclipsePreferences engine = InstanceScope.INSTANCE.getNode(ENGINE);
      engine.put("themeid", THEMES + (isDark ? "default" : "dark"));
      try {
        engine.flush();
      } catch (BackingStoreException problem) {
        throw new ExecutionException("The theme could not be saved.", problem);
      }
    }
    if (answer == 0) {
      PlatformUI.getWorkbench().restart();
    }
    return null;
  }
}
