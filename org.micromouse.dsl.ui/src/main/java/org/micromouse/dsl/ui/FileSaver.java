package org.micromouse.dsl.ui;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.dialogs.ErrorDialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.SaveAsDialog;
import org.micromouse.runtime.maze.AtomicFiles;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFormat;

/** Saves a file under a name that the user chooses. The result is empty if that came to nothing. */
public final class FileSaver {
  private static final int ELSEWHERE = IDialogConstants.CLIENT_ID;

  private FileSaver() {}

  /** Writes a drawing, which holds every maze, into the workspace. */
  public static Optional<IFile> saveAs(Shell shell, Maze maze, Path suggestion) {
    SaveAsDialog dialog = new SaveAsDialog(shell);
    return ask(dialog, free(suggestion, MazeFormat.DRAWING.extension())) == Window.OK
        ? write(shell, dialog.getResult(), "maze", MazeFormat.DRAWING.write(maze))
        : Optional.empty();
  }

  /** Writes a file for other programs, into the workspace or anywhere else. */
  public static Optional<Path> export(
      Shell shell, Path suggestion, String extension, String noun, byte[] content) {
    Path free = free(suggestion, extension);
    SaveAsDialog dialog = new ExportDialog(shell);
    int answer = Locations.inWorkspace(free).isPresent() ? ask(dialog, free) : ELSEWHERE;
    return switch (answer) {
      case Window.OK -> write(shell, dialog.getResult(), noun, content).map(Locations::of);
      case ELSEWHERE ->
          Browsing.forNewFile(shell, free).flatMap(file -> write(shell, file, content));
      default -> Optional.empty();
    };
  }

  private static final class ExportDialog extends SaveAsDialog {
    ExportDialog(Shell shell) {
      super(shell);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
      createButton(parent, ELSEWHERE, "Else&where...", false);
      super.createButtonsForButtonBar(parent);
    }

    @Override
    protected void buttonPressed(int button) {
      if (button == ELSEWHERE) {
        setReturnCode(ELSEWHERE);
        close();
      } else {
        super.buttonPressed(button);
      }
    }
  }

  private static Path free(Path suggestion, String extension) {
    String stem = MoreFiles.getNameWithoutExtension(suggestion);
    Path free = suggestion.resolveSibling(stem + "." + extension);
    for (int copy = 2; Files.exists(free); copy++) {
      free = suggestion.resolveSibling(stem + "-" + copy + "." + extension);
    }
    return free;
  }

  private static int ask(SaveAsDialog dialog, Path suggestion) {
    dialog.setOriginalName(String.valueOf(suggestion.getFileName()));
    Locations.inWorkspace(suggestion).ifPresent(dialog::setOriginalFile);
    return dialog.open();
  }

  private static Optional<Path> write(Shell shell, Path file, byte[] content) {
    try {
      AtomicFiles.write(file, content, AtomicFiles.Existing.REPLACE);
      return Optional.of(file);
    } catch (IOException problem) {
      MessageDialog.openError(
          shell, "Save As", "Cannot write " + file + ": " + AtomicFiles.reason(problem) + ".");
      return Optional.empty();
    }
  }

  private static Optional<IFile> write(Shell shell, IPath path, String noun, byte[] content) {
    IFile file = ResourcesPlugin.getWorkspace().getRoot().getFile(path);
    // The dialog asks only about files that the workspace has noticed.
    if (!file.exists()
        && Files.exists(Locations.of(file))
        && !MessageDialog.openQuestion(
            shell, "Replace File", file.getName() + " exists already. Replace it?")) {
      return Optional.empty();
    }
    try {
      Resources.write(file, content);
      return Optional.of(file);
    } catch (CoreException e) {
      ErrorDialog.openError(
          shell, "Save As", "The " + noun + " could not be saved.", e.getStatus());
      return Optional.empty();
    }
  }
}
