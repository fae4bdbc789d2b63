package org.micromouse.dsl.ui.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.dialogs.ListDialog;
import org.eclipse.ui.texteditor.ITextEditor;
import org.micromouse.dsl.ui.Activity;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.runtime.maze.AtomicFiles;

/**
 * Offers to convert an editor's file if it is not UTF-8. Eclipse would show question marks for such
 * text without a word, and the next save would write them in its place.
 */
final class EncodingGuard {
  private static final String TITLE = "Convert to UTF-8";

  private final ITextEditor editor;
  private final LatestJob<List<Reading>> job;
  private boolean isAsking;

  private EncodingGuard(ITextEditor editor, Control owner) {
    this.editor = editor;
    this.job = new LatestJob<>("Checking the encoding", owner, refusal -> {});
  }

  static void watch(ITextEditor editor, Control owner) {
    EncodingGuard guard = new EncodingGuard(editor, owner);
    Locations.strategyIn(editor).ifPresent(guard::check);
    Activity.onChange(
        editor.getSite().getPage(),
        owner,
        files -> Locations.strategyIn(editor).filter(files::contains).ifPresent(guard::check));
  }

  private void check(Path file) {
    job.start(monitor -> readings(file), readings -> ask(file, readings));
  }

  private static List<Reading> readings(Path file) {
    try {
      return Reading.of(Files.readAllBytes(file));
    } catch (IOException gone) {
      return List.of();
    }
  }

  private void ask(Path file, List<Reading> readings) {
    if (readings.isEmpty() || isAsking || editor.isDirty()) {
      return;
    }
    isAsking = true;
    IWorkbenchPage page = editor.getSite().getPage();
    ListDialog dialog = new ListDialog(editor.getSite().getShell());
    dialog.setTitle(TITLE);
    dialog.setMessage(
        file.getFileName()
            + " is not UTF-8. To convert it, choose the line that reads right.\n"
            + "Cancel closes the file and leaves it as it is.");
    dialog.setContentProvider(ArrayContentProvider.getInstance());
    dialog.setLabelProvider(LabelProvider.createTextProvider(row -> ((Reading) row).label()));
    dialog.setInput(readings);
    dialog.setInitialSelections(readings.get(0));
    dialog.setWidthInChars(90);
    dialog.setHeightInChars(readings.size() + 3);
    dialog.setHelpAvailable(false);
    boolean isChosen = dialog.open() == Window.OK && dialog.getResult().length > 0;
    // An open editor would keep to the old encoding.
    page.closeEditor(editor, false);
    if (isChosen) {
      convert(page, file, (Reading) dialog.getResult()[0]);
    }
  }

  private static void convert(IWorkbenchPage page, Path file, Reading reading) {
    try {
      AtomicFiles.write(file, reading.text(), AtomicFiles.Existing.REPLACE);
      Optional<IFile> resource = Locations.inWorkspace(file);
      if (resource.isPresent()) {
        resource.get().refreshLocal(IResource.DEPTH_ZERO, null);
        resource.get().setCharset(null, null);
      }
      Locations.open(page, file);
    } catch (IOException | CoreException problem) {
      String reason =
          problem instanceof IOException io ? AtomicFiles.reason(io) : problem.getMessage();
      MessageDialog.openError(
          page.getWorkbenchWindow().getShell(),
          TITLE,
          file.getFileName() + " was not converted: " + reason);
    }
  }
}
