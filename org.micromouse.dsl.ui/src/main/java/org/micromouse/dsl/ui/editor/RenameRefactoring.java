package org.micromouse.dsl.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.micromouse.dsl.ide.Rename;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.Symbol;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Widgets;

/** Renames in all files as one step to undo. A file with unsaved changes stays unsaved. */
final class RenameRefactoring extends Refactoring {
  private final Snapshot snapshot;
  private final int caret;
  private final Symbol symbol;
  private String newName;
  private List<Change> changes = List.of();

  RenameRefactoring(Snapshot snapshot, int caret, Symbol symbol) {
    this.snapshot = snapshot;
    this.caret = caret;
    this.symbol = symbol;
    this.newName = symbol.name();
  }

  /** Makes the checks that are quick enough for each key. */
  RefactoringStatus setNewName(String name) {
    newName = name;
    try {
      Rename.requireFree(snapshot, symbol, name);
      return new RefactoringStatus();
    } catch (Rename.Refusal refusal) {
      return fatal(String.valueOf(refusal.getMessage()));
    }
  }

  @Override
  public String getName() {
    return "Rename " + symbol.noun() + " '" + symbol.name() + "'";
  }

  @Override
  public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
    return new RefactoringStatus();
  }

  @Override
  public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
    List<Change> made = new ArrayList<>();
    Map<Path, String> texts = new HashMap<>();
    try {
      for (Rename.Change change :
          Rename.changes(snapshot, caret, newName, EditorRequest.strategyFiles())) {
        Path path = change.file().file();
        // A file that is also reached through a link must not be edited twice.
        String seen = texts.putIfAbsent(path.toRealPath(), change.file().text());
        if (change.file().text().equals(seen)) {
          continue;
        } else if (seen != null) {
          return fatal(path + " has unsaved changes under another name. Save them first.");
        }
        IFile file = Locations.inWorkspace(path).orElse(null);
        if (file == null || file.isReadOnly()) {
          return fatal(path + (file == null ? " is outside the workspace." : " is read-only."));
        }
        TextFileChange edit = new TextFileChange(file.getName(), file);
        edit.setEdit(Edits.convert(change.edits()));
        edit.setTextType("mouse");
        if (!edit.getCurrentContent(monitor).equals(change.file().text())) {
          return fatal(file.getName() + " has just changed. Try again.");
        }
        made.add(edit);
      }
    } catch (Rename.Refusal | CoreException | IOException refusal) {
      return fatal(String.valueOf(refusal.getMessage()));
    }
    changes = made;
    return new RefactoringStatus();
  }

  @Override
  public Change createChange(IProgressMonitor monitor) {
    return new CompositeChange(getName(), changes.toArray(Change[]::new));
  }

  private static RefactoringStatus fatal(String reason) {
    return RefactoringStatus.createFatalErrorStatus(Widgets.plain(reason));
  }
}
