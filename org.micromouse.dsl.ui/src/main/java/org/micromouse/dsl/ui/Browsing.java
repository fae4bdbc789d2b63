package org.micromouse.dsl.ui;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** The system's dialogs for files and folders. They open where the user is working. */
public final class Browsing {
  private Browsing() {}

  public static Optional<Path> forFolder(Shell shell, String title, Optional<Path> beside) {
    DirectoryDialog dialog = new DirectoryDialog(shell);
    dialog.setText(title);
    dialog.setFilterPath(folderOf(beside));
    return Optional.ofNullable(dialog.open()).map(Path::of);
  }

  public static Optional<Path> forFile(Shell shell, String title, Optional<Path> beside) {
    FileDialog dialog = new FileDialog(shell, SWT.OPEN);
    dialog.setText(title);
    dialog.setFilterPath(folderOf(beside));
    return Optional.ofNullable(dialog.open()).map(Path::of);
  }

  /** The dialog asks before it names a file that exists. */
  static Optional<Path> forNewFile(Shell shell, Path suggestion) {
    FileDialog dialog = new FileDialog(shell, SWT.SAVE);
    dialog.setText("Save As");
    dialog.setOverwrite(true);
    dialog.setFilterPath(folderOf(Optional.of(suggestion)));
    dialog.setFileName(String.valueOf(suggestion.getFileName()));
    return Optional.ofNullable(dialog.open()).map(Path::of);
  }

  private static String folderOf(Optional<Path> file) {
    return file.map(Path::getParent).map(Path::toString).orElse(System.getProperty("user.home"));
  }
}
