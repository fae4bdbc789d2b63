package org.micromouse.dsl.ui.maze;

import java.util.Optional;
import org.eclipse.core.commands.operations.AbstractOperation;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.ObjectUndoContext;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.operations.UndoRedoActionGroup;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.maze.Maze;

/** A maze under edit, with the workbench's undo and redo. */
final class MazeHistory {
  private final IOperationHistory history =
      PlatformUI.getWorkbench().getOperationSupport().getOperationHistory();
  private final IUndoContext context = new ObjectUndoContext(this);
  private final Runnable onChange;
  private final IActionBars bars;
  private final UndoRedoActionGroup actions;
  private @Nullable Maze maze;

  MazeHistory(IEditorSite site, Control owner, Runnable onChange) {
    this.onChange = onChange;
    history.setLimit(context, 1000);
    bars = site.getActionBars();
    actions = new UndoRedoActionGroup(site, context, true);
    owner.addDisposeListener(event -> history.dispose(context, true, true, true));
  }

  /** All maze editors share one Undo and one Redo, which must serve the editor in front. */
  void takeOverActions() {
    actions.fillActionBars(bars);
    bars.updateActionBars();
  }

  Optional<Maze> maze() {
    return Optional.ofNullable(maze);
  }

  /** Starts afresh, with nothing to undo. */
  void reset(Optional<Maze> loaded) {
    history.dispose(context, true, true, false);
    set(loaded.orElse(null));
  }

  /** Does nothing while there is no maze: a file that could not be read is not to be replaced. */
  void edit(String label, Maze after) {
    Maze before = maze;
    if (before == null) {
      return;
    }
    IUndoableOperation edit =
        new AbstractOperation(label) {
          @Override
          public IStatus execute(IProgressMonitor monitor, IAdaptable info) {
            return set(after);
          }

          @Override
          public IStatus redo(IProgressMonitor monitor, IAdaptable info) {
            return set(after);
          }

          @Override
          public IStatus undo(IProgressMonitor monitor, IAdaptable info) {
            return set(before);
          }
        };
    edit.addContext(context);
    set(after);
    history.add(edit);
  }

  private IStatus set(@Nullable Maze next) {
    maze = next;
    onChange.run();
    return Status.OK_STATUS;
  }
}
