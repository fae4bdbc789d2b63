package org.micromouse.dsl.ui.editor;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.texteditor.ITextEditor;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.OpenBuffers;

/**
 * Closes an editor whose file is not UTF-8, and offers to convert it. Eclipse would show question
 * marks for such text without a word, and the next save would write them in its place.
 */
final class EncodingGuard {
  private final ITextEditor editor;
  private final LatestJob<Optional<String>> job;

  EncodingGuard(ITextEditor editor, Control owner) {
    this.editor = editor;
    this.job = new LatestJob<>("Checking the encoding", owner, refusal -> {});
  }

  void check(Path file) {
    job.start(
        monitor -> complaintAbout(file), complaint -> complaint.ifPresent(it -> close(file, it)));
  }

  private static Optional<String> complaintAbout(Path file) {
    try {
      OpenBuffers.SAVED.read(file);
      return Optional.empty();
    } catch (IOException problem) {
      return problem.getCause() instanceof CharacterCodingException
          ? Optional.of(
              file.getFileName() + " cannot be edited here: " + problem.getMessage() + ".")
          : Optional.empty();
    }
  }

  private void close(Path file, String complaint) {
    if (!editor.isDirty()) {
      IWorkbenchPage page = editor.getSite().getPage();
      page.closeEditor(editor, false);
      Shell shell = page.getWorkbenchWindow().getShell();
      try {
        if (new ConversionDialog(shell, file, Files.readAllBytes(file), complaint).offer()) {
          Locations.open(page, file);
        }
      } catch (IOException | CoreException problem) {
        MessageDialog.openError(
            shell,
            "Not Converted",
            file.getFileName() + " stays as it is: " + problem.getMessage());
      }
    }
  }
}
