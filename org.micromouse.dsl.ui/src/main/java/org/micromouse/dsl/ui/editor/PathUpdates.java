package org.micromouse.dsl.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.ISharableParticipant;
import org.eclipse.ltk.core.refactoring.participants.MoveArguments;
import org.eclipse.ltk.core.refactoring.participants.MoveParticipant;
import org.eclipse.ltk.core.refactoring.participants.RefactoringArguments;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.ide.MovedFiles;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Resources;

/** Takes part when Eclipse renames or moves files, so that imports and tests still find them. */
public final class PathUpdates {
  private static final String NAME = "Update the paths in strategy files";

  private PathUpdates() {}

  /** For one file, folder or project. */
  public static final class OnRename extends RenameParticipant {
    private final Map<Path, Path> moves = new HashMap<>();

    @Override
    protected boolean initialize(Object element) {
      IResource resource = (IResource) element;
      // A link, or a project outside the workspace's folder, stays where it is on disk.
      if (resource.getLocation() != null
          && resource.getParent().getLocation() != null
          && Locations.of(resource)
              .equals(Locations.of(resource.getParent()).resolve(resource.getName()))) {
        moves.put(
            Locations.of(resource),
            Locations.of(resource).resolveSibling(getArguments().getNewName()));
      }
      return getArguments().getUpdateReferences();
    }

    @Override
    public String getName() {
      return NAME;
    }

    @Override
    public RefactoringStatus checkConditions(
        IProgressMonitor monitor, CheckConditionsContext context) {
      return new RefactoringStatus();
    }

    @Override
    public @Nullable Change createPreChange(IProgressMonitor monitor) throws CoreException {
      return changeFor(moves);
    }

    @Override
    public @Nullable Change createChange(IProgressMonitor monitor) {
      return null;
    }
  }

  /** For all that is moved together, since the paths between those files may stay. */
  public static final class OnMove extends MoveParticipant implements ISharableParticipant {
    private final Map<Path, Path> moves = new HashMap<>();

    @Override
    protected boolean initialize(Object element) {
      addElement(element, getArguments());
      return getArguments().getUpdateReferences();
    }

    @Override
    public void addElement(Object element, RefactoringArguments arguments) {
      IResource resource = (IResource) element;
      if (!resource.isLinked()
          && ((MoveArguments) arguments).getDestination() instanceof IContainer folder
          && folder.getLocation() != null) {
        moves.put(Locations.of(resource), Locations.of(folder).resolve(resource.getName()));
      }
    }

    @Override
    public String getName() {
      return NAME;
    }

    @Override
    public RefactoringStatus checkConditions(
        IProgressMonitor monitor, CheckConditionsContext context) {
      return new RefactoringStatus();
    }

    @Override
    public @Nullable Change createPreChange(IProgressMonitor monitor) throws CoreException {
      return changeFor(moves);
    }

    @Override
    public @Nullable Change createChange(IProgressMonitor monitor) {
      return null;
    }
  }

  private static @Nullable Change changeFor(Map<Path, Path> moves) throws CoreException {
    CompositeChange all = new CompositeChange(NAME);
    for (IFile file :
        Resources.filesIn(ResourcesPlugin.getWorkspace().getRoot(), Frontend::isStrategyName)) {
      List<Edit> edits = editsOf(Locations.of(file), moves);
      if (!edits.isEmpty() && !file.isReadOnly()) {
        TextFileChange change = new TextFileChange(file.getName(), file);
        change.setEdit(Edits.convert(edits));
        change.setTextType("mouse");
        all.add(change);
      }
    }
    return all.getChildren().length == 0 ? null : all;
  }

  private static List<Edit> editsOf(Path file, Map<Path, Path> moves) {
    try {
      return new MovedFiles(moves)
          .editsOf(new Snapshot(file, OpenBuffers.INSTANCE.read(file), OpenBuffers.INSTANCE));
    } catch (IOException unreadable) {
      // Writing a file that is not UTF-8 would harm it.
      return List.of();
    }
  }
}
