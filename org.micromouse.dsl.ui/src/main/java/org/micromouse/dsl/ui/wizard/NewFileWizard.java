package org.micromouse.dsl.ui.wizard;

import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import java.io.ByteArrayInputStream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IStatus;
import java.io.InputStream;
import org.micromouse.dsl.ui.product.Perspective;
import org.eclipse.core.runtime.Status;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;
/** Asks for a folder and a name, and opens the new file. */
abstract class NewFileWizard extends BasicNewResourceWizard {
  private WizardNewFileCreationPage page;

  /** Such as "strategy". */
  abstract String noun();

  abstract String extension();

  abstract byte[] content();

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
      Perspective.open(getWorkbench(), file);
    }
    return file != null;
  }
}
