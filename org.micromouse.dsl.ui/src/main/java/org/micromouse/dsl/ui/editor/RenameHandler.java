package org.micromouse.dsl.ui.editor;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.Rename;
import org.micromouse.dsl.ide.Symbol;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.dsl.ui.Widgets;

/** Alt+Shift+R: asks for the new name, with a preview on request. */
public final class RenameHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    EditorRequest request = EditorRequest.of(event);
    request.run("Finding the name", monitor -> target(request), symbol -> ask(request, symbol));
    return null;
  }

  private static Symbol target(EditorRequest request) throws Refusal {
    try {
      return Rename.target(request.snapshot(), request.caret()).symbol();
    } catch (Rename.Refusal refusal) {
      throw new Refusal(String.valueOf(refusal.getMessage()));
    }
  }

  private static void ask(EditorRequest request, Symbol symbol) {
    RenameRefactoring refactoring =
        new RenameRefactoring(request.snapshot(), request.caret(), symbol);
    RefactoringWizard wizard =
        new RefactoringWizard(refactoring, RefactoringWizard.DIALOG_BASED_USER_INTERFACE) {
          @Override
          protected void addUserInputPages() {
            addPage(new NamePage(refactoring, symbol.name()));
          }
        };
    wizard.setDefaultPageTitle(refactoring.getName());
    try {
      new RefactoringWizardOpenOperation(wizard)
          .run(request.editor().getSite().getShell(), "Rename");
    } catch (InterruptedException cancelled) {
      // The user has cancelled; nothing was changed.
    }
  }

  private static final class NamePage extends UserInputWizardPage {
    private final RenameRefactoring refactoring;
    private final String oldName;

    NamePage(RenameRefactoring refactoring, String oldName) {
      super("name");
      this.refactoring = refactoring;
      this.oldName = oldName;
    }

    @Override
    public void createControl(Composite parent) {
      Composite page = new Composite(parent, SWT.NONE);
      GridLayoutFactory.swtDefaults().numColumns(2).applyTo(page);
      Widgets.label(page, "New &name:");
      Text name = new Text(page, SWT.BORDER);
      GridDataFactory.fillDefaults().grab(true, false).hint(360, SWT.DEFAULT).applyTo(name);
      name.setText(oldName);
      name.selectAll();
      name.addModifyListener(event -> take(name.getText().strip()));
      setPageComplete(false);
      setControl(page);
    }

    private void take(String name) {
      setPageComplete(refactoring.setNewName(name));
      setPageComplete(isPageComplete() && !name.equals(oldName));
    }
  }
}
