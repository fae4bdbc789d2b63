package org.micromouse.dsl.ui.wizard;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ui.actions.WorkspaceModifyOperation;
import org.eclipse.ui.dialogs.WizardNewProjectCreationPage;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;

/** Asks for a name and a place, and creates a project with the examples. */
public final class NewProjectWizard extends BasicNewResourceWizard {
  public static final String ID = Plugin.ID + ".newProject";

  private final WizardNewProjectCreationPage page = new WizardNewProjectCreationPage("project");

  @Override
  public void addPages() {
    setWindowTitle("New Micromouse Project");
    setNeedsProgressMonitor(true);
    page.setTitle("Micromouse project");
    page.setDescription("A project with example strategies and mazes to start from.");
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    IProjectDescription description =
        ResourcesPlugin.getWorkspace().newProjectDescription(page.getProjectName());
    description.setLocationURI(page.useDefaults() ? null : page.getLocationURI());
    List<IFile> example = new ArrayList<>();
    try {
      getContainer()
          .run(
              true,
              false,
              new WorkspaceModifyOperation() {
                @Override
                protected void execute(IProgressMonitor monitor) throws CoreException {
                  example.add(ExampleProject.create(description, monitor));
                }
              });
      Locations.openInPerspective(getWorkbench(), example.get(0));
      return true;
    } catch (InvocationTargetException e) {
      page.setErrorMessage(e.getTargetException().getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return false;
  }
}
