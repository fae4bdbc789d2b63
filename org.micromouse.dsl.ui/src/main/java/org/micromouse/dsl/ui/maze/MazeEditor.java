package org.micromouse.dsl.ui.maze;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.part.FileEditorInput;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.FileSaver;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.WorkbenchEvents;
import org.micromouse.dsl.ui.drawing.PictureFile;
import org.micromouse.dsl.ui.run.MazeChoice;
import org.micromouse.dsl.ui.run.MazeView;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.StoredMaze;

/** Edits a maze file of any format by clicking. */
public final class MazeEditor extends EditorPart {
  public static final String ID = Plugin.ID + ".mazeEditor";

  private EditingCanvas editingCanvas;
  private ToolRow tools;
  private MazeHistory history;
  private Path path;

  /** The file as it was last read or written; null if it holds no maze. */
  private @Nullable StoredMaze stored;

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    if (Locations.of(input).isEmpty()) {
      throw new PartInitException("The maze editor opens only files on this computer.");
    }
    setSite(site);
    setInput(input);
  }

  @Override
  public void createPartControl(Composite parent) {
    Composite page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().applyTo(page);
    history = new MazeHistory(getEditorSite(), page, this::update);
    tools =
        new ToolRow(
            page,
            tool -> editingCanvas.setTool(tool),
            history,
            this::exportPicture,
            this::runStrategy);
    editingCanvas = new EditingCanvas(page, history::edit);
    load();
    // Eclipse also reports a move as a deletion, so the move listener must come first.
    WorkbenchEvents.onMove(this, page, this::followMove);
    WorkbenchEvents.onChange(getSite().getPage(), page, this::followDisk);
  }

  @Override
  public void setFocus() {
    history.takeOverActions();
    editingCanvas.setFocus();
  }

  /** The Run command asks for the maze on show. */
  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    return type == MazeChoice.class ? type.cast(choice().orElse(null)) : super.getAdapter(type);
  }

  @Override
  public boolean isDirty() {
    return stored != null && !history.maze().equals(Optional.of(stored.file().maze()));
  }

  @Override
  public boolean isSaveAsAllowed() {
    return stored != null;
  }

  /** Writes in place where that loses nothing, and otherwise offers another name. */
  @Override
  public void doSave(IProgressMonitor monitor) {
    if (stored == null) {
      return;
    }
    try {
      stored = stored.save(history.maze().orElseThrow());
      Optional<IFile> file = Locations.inWorkspace(path);
      if (file.isPresent()) {
        file.get().refreshLocal(IResource.DEPTH_ZERO, monitor);
      }
      update();
    } catch (IOException | CoreException obstacle) {
      String question = obstacle.getMessage() + "\n\nSave the maze under another name?";
      if (MessageDialog.openQuestion(getSite().getShell(), "Save Maze", question)) {
        doSaveAs();
      }
      monitor.setCanceled(isDirty());
    }
  }

  @Override
  public void doSaveAs() {
    Optional<IFile> file =
        history.maze().flatMap(maze -> FileSaver.saveAs(getSite().getShell(), maze, path));
    if (file.isPresent()) {
      Path before = path;
      setInputWithNotify(new FileEditorInput(file.get()));
      load();
      MazeView.in(getSite().getPage()).ifPresent(view -> view.savedAs(before, path));
    }
  }

  private void load() {
    setPartName(getEditorInput().getName());
    path = Locations.of(getEditorInput()).orElseThrow();
    try {
      stored = StoredMaze.read(path);
      history.reset(Optional.of(stored.file().maze()));
    } catch (MazeFormatException unreadable) {
      stored = null;
      history.reset(Optional.empty());
      editingCanvas.refuse(String.valueOf(unreadable.getMessage()));
    }
  }

  /** Unsaved edits and the steps to undo come along. */
  private void followMove(IFile moved) {
    setInputWithNotify(new FileEditorInput(moved));
    setPartName(moved.getName());
    path = Locations.of(moved);
    try {
      StoredMaze there = StoredMaze.read(path);
      if (stored != null && there.file().maze().equals(stored.file().maze())) {
        stored = there;
      }
    } catch (MazeFormatException unreadable) {
      // The next save says so.
    }
  }

  /** Unsaved edits stay; saving them will say that the file has changed. */
  private void followDisk(Set<Path> changed) {
    if (isDirty() || !changed.contains(path)) {
      return;
    }
    if (!Files.exists(path)) {
      getSite().getPage().closeEditor(this, false);
    } else if (stored == null || !stored.isCurrent()) {
      load();
    }
  }

  private void update() {
    Optional<Maze> maze = history.maze();
    if (stored != null && maze.isPresent()) {
      editingCanvas.show(maze.get(), isDirty() ? List.of() : stored.file().warnings());
      tools.showSize(maze.get().layout());
    }
    firePropertyChange(PROP_DIRTY);
  }

  private void exportPicture() {
    history
        .maze()
        .ifPresent(
            maze ->
                PictureFile.saveAs(
                    getSite().getShell(),
                    path,
                    maze.layout(),
                    pen -> EditingCanvas.drawForHandout(pen, maze)));
  }

  private void runStrategy() {
    choice().ifPresent(MazeView::playOn);
  }

  private Optional<MazeChoice> choice() {
    return history
        .maze()
        .map(maze -> isDirty() ? new MazeChoice.Unsaved(path, maze) : new MazeChoice.Saved(path));
  }
}
