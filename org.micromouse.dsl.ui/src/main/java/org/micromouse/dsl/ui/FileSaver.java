package org.micromouse.dsl.ui;

import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.ErrorDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.SaveAsDialog;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFormat;

/** Saves a file in the workspace, under a name that the user chooses. */
public final class FileSaver {
  private FileSaver() {}

  /** Writes a drawing, which holds every maze. */
  public static Optional<IFile> saveAs(Shell shell, Maze maze, Path suggestion) {
    return saveAs(
        shell, suggestion, MazeFormat.DRAWING.extension(), "maze", MazeFormat.DRAWING.write(maze));
  }

  /** Empty if the user cancels or writing fails. */
  public static Optional<IFile> saveAs(
      Shell shell, Path suggestion, String extension, String noun, byte[] content) {
    String stem = MoreFiles.getNameWithoutExtension(suggestion);
    Path free = suggestion.resolveSibling(stem + "." + extension);
    for (int copy = 2; Files.exists(free); copy++) {
      free = suggestion.resolveSibling(stem + "-" + copy + "." + extension);
    }
    SaveAsDialog dialog = new SaveAsDialog(shell);
    dialog.setOriginalName(String.valueOf(free.getFileName()));
    Locations.inWorkspace(free).ifPresent(dialog::setOriginalFile);
    if (dialog.open() != Window.OK) {
      return Optional.empty();
    }
    IFile file = ResourcesPlugin.getWorkspace().getRoot().getFile(dialog.getResult());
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
