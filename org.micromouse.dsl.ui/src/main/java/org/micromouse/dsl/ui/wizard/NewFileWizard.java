package org.micromouse.dsl.ui.wizard;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.builder.MouseNature;

/** Asks for a folder and a name, and opens the new file. */
abstract class NewFileWizard extends BasicNewResourceWizard {
  private WizardNewFileCreationPage page;

  /** Such as "strategy". */
  abstract String noun();

  abstract String extension();

  abstract byte[] content();

  /** With no file selected, as from the welcome page, offers the editor's folder or a project. */
  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    IEditorPart editor = workbench.getActiveWorkbenchWindow().getActivePage().getActiveEditor();
    Optional<IResource> place =
        Optional.ofNullable(Adapters.adapt(selection.getFirstElement(), IResource.class))
            .or(
                () ->
                    Optional.ofNullable(editor)
                        .map(it -> ResourceUtil.getFile(it.getEditorInput())))
            .or(
                () ->
                    Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                        .filter(IProject::isOpen)
                        .findFirst());
    super.init(workbench, new StructuredSelection(place.stream().toList()));
  }

  @Override
  public void addPages() {
    page =
        new WizardNewFileCreationPage(noun(), getSelection()) {
          @Override
          protected InputStream getInitialContents() {
            return new ByteArrayInputStream(content());
          }

          @Override
          protected void createAdvancedControls(Composite parent) {}

          @Override
          protected void createLinkTarget() {}

          @Override
          protected IStatus validateLinkedResource() {
            return Status.OK_STATUS;
          }
        };
    setWindowTitle("New " + noun());
    page.setTitle("Micromouse " + noun());
    page.setDescription("Choose a folder and a name.");
    page.setFileExtension(extension());
    addPage(page);
  }

  String fileName() {
    return page.getFileName();
  }

  @Override
  public boolean performFinish() {
    IFile file = page.createNewFile();
    if (file != null) {
      MouseNature.tryToAddTo(file.getProject());
      Locations.openInPerspective(getWorkbench(), file);
    }
    return file != null;
  }
}
