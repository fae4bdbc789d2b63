package org.micromouse.dsl.ui;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IPropertyListener;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.ide.ResourceUtil;

/** Tells a part, on the UI thread, which strategy file is being edited and which files change. */
public final class WorkbenchEvents {
  private WorkbenchEvents() {}

  /** Reports each strategy editor that comes to the front, beginning with the present one. */
  public static void onStrategyEditor(IWorkbenchPage page, Control owner, Consumer<Path> listener) {
    IPartListener2 parts =
        new IPartListener2() {
          @Override
          public void partBroughtToTop(IWorkbenchPartReference part) {
            Locations.strategyIn(part.getPart(false)).ifPresent(listener);
          }

          @Override
          public void partActivated(IWorkbenchPartReference part) {
            partBroughtToTop(part);
          }

          @Override
          public void partInputChanged(IWorkbenchPartReference part) {
            partBroughtToTop(part);
          }
        };
    listen(page, owner, parts);
    later(owner, () -> Locations.strategyIn(page.getActiveEditor()).ifPresent(listener));
  }

  /** Reports each time that a part comes out from behind others. */
  public static void onVisible(IWorkbenchPart part, Control owner, Runnable listener) {
    listen(
        part.getSite().getPage(),
        owner,
        new IPartListener2() {
          @Override
          public void partVisible(IWorkbenchPartReference reference) {
            if (part.equals(reference.getPart(false))) {
              later(owner, listener);
            }
          }
        });
  }

  /** Reports the files that were saved, created or deleted. */
  public static void onChange(IWorkbenchPage page, Control owner, Consumer<Set<Path>> listener) {
    // The workspace sends no event for a file outside it.
    IPropertyListener outside =
        (source, property) -> {
          if (property == IEditorPart.PROP_DIRTY
              && source instanceof IEditorPart editor
              && !editor.isDirty()) {
            Locations.of(editor.getEditorInput())
                .filter(file -> Locations.inWorkspace(file).isEmpty())
                .ifPresent(file -> later(owner, () -> listener.accept(Set.of(file))));
          }
        };
    listen(
        page,
        owner,
        new IPartListener2() {
          @Override
          public void partVisible(IWorkbenchPartReference part) {
            if (part instanceof IEditorReference) {
              part.addPropertyListener(outside);
            }
          }
        });
    Stream.of(page.getEditorReferences()).forEach(editor -> editor.addPropertyListener(outside));
    owner.addDisposeListener(
        event ->
            Stream.of(page.getEditorReferences())
                .forEach(editor -> editor.removePropertyListener(outside)));
    onDelta(
        owner,
        delta -> {
          Set<Path> changed = new HashSet<>();
          collect(delta, changed);
          if (!changed.isEmpty()) {
            later(owner, () -> listener.accept(changed));
          }
        });
  }

  /** Reports the new place of an editor's file whenever that is moved or renamed. */
  public static void onMove(IEditorPart editor, Control owner, Consumer<IFile> listener) {
    onDelta(
        owner,
        delta -> {
          IFile file = ResourceUtil.getFile(editor.getEditorInput());
          IResourceDelta own = file == null ? null : delta.findMember(file.getFullPath());
          if (own != null && own.getMovedToPath() != null) {
            IFile moved = ResourcesPlugin.getWorkspace().getRoot().getFile(own.getMovedToPath());
            later(owner, () -> listener.accept(moved));
          }
        });
  }

  /** Reports each selection that the user makes in any part, once it has stopped changing. */
  public static void onSelection(IWorkbenchPage page, Control owner, ISelectionListener listener) {
    page.addPostSelectionListener(listener);
    owner.addDisposeListener(event -> page.removePostSelectionListener(listener));
  }

  private static void listen(IWorkbenchPage page, Control owner, IPartListener2 listener) {
    page.addPartListener(listener);
    owner.addDisposeListener(event -> page.removePartListener(listener));
  }

  private static void onDelta(Control owner, Consumer<IResourceDelta> listener) {
    IResourceChangeListener resources = event -> listener.accept(event.getDelta());
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    workspace.addResourceChangeListener(resources, IResourceChangeEvent.POST_CHANGE);
    owner.addDisposeListener(event -> workspace.removeResourceChangeListener(resources));
  }

  private static void collect(IResourceDelta delta, Set<Path> changed) {
    boolean touched =
        delta.getKind() != IResourceDelta.CHANGED
            || (delta.getFlags() & IResourceDelta.CONTENT) != 0;
    if (touched && delta.getResource() instanceof IFile file && file.getLocation() != null) {
      changed.add(Locations.of(file));
    }
    for (IResourceDelta child : delta.getAffectedChildren()) {
      collect(child, changed);
    }
  }

  private static void later(Control owner, Runnable work) {
    Display.getDefault()
        .asyncExec(
            () -> {
              if (!owner.isDisposed()) {
                work.run();
              }
            });
  }
}
