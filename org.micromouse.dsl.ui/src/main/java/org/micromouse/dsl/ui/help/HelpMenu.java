package org.micromouse.dsl.ui.help;

import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtensionFactory;
import org.eclipse.core.runtime.Platform;
import org.eclipse.help.IContext;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.help.AbstractHelpUI;
import org.micromouse.dsl.ui.Plugin;

/** Serves Eclipse's own Help menu with the manual, unless that Eclipse has a help system. */
public final class HelpMenu implements IExecutableExtensionFactory {
  @Override
  public Object create() throws CoreException {
    for (IConfigurationElement other :
        Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.helpSupport")) {
      if (!other.getContributor().getName().equals(Plugin.ID)) {
        return other.createExecutableExtension("class");
      }
    }
    return new ManualAsHelp();
  }

  private static final class ManualAsHelp extends AbstractHelpUI {
    @Override
    public void displayHelp() {
      ManualView.show(Manual.CONTENTS);
    }

    @Override
    public void displaySearch() {
      ManualView.beginSearch();
    }

    @Override
    public void displayDynamicHelp() {
      try {
        PlatformUI.getWorkbench()
            .getService(IHandlerService.class)
            .executeCommand(HelpHandler.COMMAND, null);
      } catch (CommandException failure) {
        Plugin.log().error("There is no help here.", failure);
      }
    }

    @Override
    public void displayContext(IContext context, int x, int y) {
      displayDynamicHelp();
    }

    @Override
    public void displayHelpResource(String href) {
      displayHelp();
    }

    @Override
    public boolean isContextHelpDisplayed() {
      return false;
    }
  }
}
