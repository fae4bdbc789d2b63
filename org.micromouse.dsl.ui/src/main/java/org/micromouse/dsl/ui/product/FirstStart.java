package org.micromouse.dsl.ui.product;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProduct;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.dialogs.TrayDialog;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.wizard.ExampleProject;
import org.osgi.service.prefs.BackingStoreException;

/**
 * Fills a new workspace of the Micromouse product with the examples. Other Eclipses are left alone.
 */
public final class FirstStart implements IStartup {
  public static final String PROJECT = "examples";

  private static final String DONE = "examplesCreated";

  @Override
  public void earlyStartup() {
    IProduct product = Platform.getProduct();
    IEclipsePreferences preferences = InstanceScope.INSTANCE.getNode(Plugin.ID);
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    if (product == null || !product.getId().startsWith(Plugin.ID)) {
      return;
    }
    // The manual has nothing to say about Eclipse's own dialogs.
    TrayDialog.setDialogHelpAvailable(false);
    if (preferences.getBoolean(DONE, false) || workspace.getRoot().getProjects().length > 0) {
      return;
    }
    IWorkbench workbench = PlatformUI.getWorkbench();
    workbench
        .getDisplay()
        .syncExec(() -> fillScreen(workbench.getWorkbenchWindows()[0].getShell()));
    try {
      IFile example =
          ExampleProject.create(
              workspace.newProjectDescription(PROJECT), new NullProgressMonitor());
      preferences.putBoolean(DONE, true);
      preferences.flush();
      workbench.getDisplay().syncExec(() -> Locations.openInPerspective(workbench, example));
    } catch (CoreException | BackingStoreException e) {
      Plugin.log().error("The examples could not be created.", e);
    }
  }

  /** The platform's first window is too small for an editor beside a maze. */
  private static void fillScreen(Shell window) {
    Rectangle screen = window.getMonitor().getClientArea();
    int width = Math.min(screen.width, 1700);
    int height = Math.min(screen.height, 1050);
    window.setBounds(
        screen.x + (screen.width - width) / 2,
        screen.y + (screen.height - height) / 2,
        width,
        height);
  }
}
