package org.micromouse.dsl.ui.robot;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.eclipse.xtext.util.CancelIndicator;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.services.LoadService;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.run.MazeView;

/** Exports the selected strategy file, or else the editor's, as code for a robot. */
public final class ExportWizard extends Wizard implements IExportWizard {
  private Optional<Path> file = Optional.empty();
  private @Nullable ExportPage page;

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("Export to a Robot");
    IWorkbenchPage window = workbench.getActiveWorkbenchWindow().getActivePage();
    file =
        Optional.ofNullable(Adapters.adapt(selection.getFirstElement(), IFile.class))
            .map(Locations::of)
            .filter(Locations::isStrategy)
            .or(() -> MazeView.strategyInUse(window));
  }

  @Override
  public void addPages() {
    try {
      Analysis source =
          CheckService.load(
              file.orElseThrow(() -> new Refusal("Open or select a strategy file first.")),
              OpenBuffers.INSTANCE,
              CancelIndicator.NullImpl);
      page =
          new ExportPage(source, LoadService.all(source, Optional.empty(), RobotChoice.AS_WRITTEN));
      addPage(page);
    } catch (Refusal | ServiceException refusal) {
      addPage(
          new WizardPage("refusal", "There is nothing to export", null) {
            @Override
            public void createControl(Composite parent) {
              setControl(new Composite(parent, SWT.NONE));
              setDescription(Widgets.plain(String.valueOf(refusal.getMessage())));
              setPageComplete(false);
            }
          });
    }
  }

  @Override
  public boolean performFinish() {
    Optional<Path> folder = page == null ? Optional.empty() : page.export();
    folder.ifPresent(ExportWizard::reveal);
    return folder.isPresent();
  }

  private static void reveal(Path folder) {
    for (IContainer inProject :
        ResourcesPlugin.getWorkspace().getRoot().findContainersForLocationURI(folder.toUri())) {
      try {
        inProject.refreshLocal(IResource.DEPTH_INFINITE, null);
        BasicNewResourceWizard.selectAndReveal(
            inProject, PlatformUI.getWorkbench().getActiveWorkbenchWindow());
      } catch (CoreException problem) {
        Plugin.log().log(problem.getStatus());
      }
    }
  }
}
