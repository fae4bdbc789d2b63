package org.micromouse.dsl.ui.editor;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.texteditor.ITextEditor;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.OpenBuffers;

/**
 * Closes an editor whose file is not UTF-8, and says why. Eclipse would show question marks for
 * such text without a word, and the next save would write them in its place.
 */
final class EncodingGuard {
  private final ITextEditor editor;
  private final LatestJob<Optional<String>> job;

  EncodingGuard(ITextEditor editor, Control owner) {
    this.editor = editor;
    this.job = new LatestJob<>("Checking the encoding", owner, refusal -> {});
  }

  void check(Path file) {
    job.start(monitor -> complaintAbout(file), complaint -> complaint.ifPresent(this::close));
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

  private void close(String complaint) {
    if (!editor.isDirty()) {
      IWorkbenchPage page = editor.getSite().getPage();
      page.closeEditor(editor, false);
      MessageDialog.openError(page.getWorkbenchWindow().getShell(), "Not UTF-8", complaint);
    }
  }
}
