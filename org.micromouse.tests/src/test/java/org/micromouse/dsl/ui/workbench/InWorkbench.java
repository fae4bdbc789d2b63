package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.micromouse.dsl.ui.Resources;

/** Gives each test a project of its own, and fails it on any error in the Eclipse log. */
abstract class InWorkbench {
  private static final AtomicInteger PROJECTS = new AtomicInteger();

  @RegisterExtension
  static final AfterTestExecutionCallback SCREENSHOT_OF_FAILURE =
      test ->
          test.getExecutionException()
              .ifPresent(failure -> Ui.screenshot(test.getRequiredTestMethod().getName()));

  private final List<IStatus> logged = new CopyOnWriteArrayList<>();
  private final ILogListener listener = (status, plugin) -> logged.add(status);

  IProject project;

  @BeforeEach
  void createProject() throws CoreException {
    Platform.addLogListener(listener);
    var name = "project " + PROJECTS.incrementAndGet();
    project = ResourcesPlugin.getWorkspace().getRoot().getProject(name);
    project.create(null);
    project.open(null);
    Ui.run(() -> Ui.page().getWorkbenchWindow().getShell().forceActive());
  }

  @AfterEach
  void deleteProject() throws CoreException {
    Ui.run(
        () -> {
          // A failed test may leave a dialog open.
          Arrays.stream(Ui.display().getShells())
              .filter(shell -> shell.getData() instanceof Dialog)
              .forEach(Shell::close);
          Ui.page().closeAllEditors(false);
        });
    project.delete(true, true, null);
    Platform.removeLogListener(listener);
    assertThat(logged).filteredOn(status -> status.matches(IStatus.ERROR)).isEmpty();
  }

  /** Creates or replaces a file of the project. */
  IFile write(String path, String text) throws CoreException {
    var file = project.getFile(path);
    Resources.write(file, text.getBytes(StandardCharsets.UTF_8));
    return file;
  }

  /** Writes a file and opens it in its text editor. */
  ITextEditor open(String path, String text) throws CoreException {
    var file = write(path, text);
    return Ui.get(() -> (ITextEditor) IDE.openEditor(Ui.page(), file));
  }

  static IDocument document(ITextEditor editor) {
    return editor.getDocumentProvider().getDocument(editor.getEditorInput());
  }
}
