package org.micromouse.dsl.ui;

import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.WorkbenchException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.plan.Origin;

/** Converts between Eclipse's names for a file and the paths that the language uses. */
public final class Locations {
  private Locations() {}

  /** Where a resource of an open project is on disk. */
  public static Path of(IResource resource) {
    return Path.of(resource.getLocationURI());
  }

  /** The file on disk that an editor shows, inside the workspace or not. */
  public static Optional<Path> of(IEditorInput input) {
    URI uri = input instanceof IURIEditorInput located ? located.getURI() : null;
    return uri != null && "file".equals(uri.getScheme())
        ? Optional.of(Path.of(uri))
        : Optional.empty();
  }

  /** The file that an editor shows, if it is a strategy file. */
  public static Optional<Path> strategyIn(@Nullable IWorkbenchPart part) {
    return part instanceof IEditorPart editor
        ? of(editor.getEditorInput()).filter(Locations::isStrategy)
        : Optional.empty();
  }

  public static boolean isStrategy(Path file) {
    return file.toString().endsWith(Frontend.EXTENSION);
  }

  public static Optional<IFile> inWorkspace(Path file) {
    IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    return Arrays.stream(root.findFilesForLocationURI(file.toUri())).findFirst();
  }

  /** The open text editors of a file. */
  public static List<ITextEditor> editorsOf(IWorkbenchPage page, Path file) {
    Optional<Path> wanted = Optional.of(file.normalize());
    return textEditors(page).filter(editor -> strategyIn(editor).equals(wanted)).toList();
  }

  /** Leaves out those that have not been shown since the workbench started. */
  public static Stream<ITextEditor> textEditors(IWorkbenchPage page) {
    return Arrays.stream(page.getEditorReferences())
        .map(reference -> reference.getEditor(false))
        .filter(ITextEditor.class::isInstance)
        .map(ITextEditor.class::cast);
  }

  /** The files and folders that are selected in a menu's or the active view; none in an editor. */
  public static List<Path> selectedFor(ExecutionEvent event) {
    ISelection selection =
        Objects.requireNonNullElse(
            HandlerUtil.getActiveMenuSelection(event),
            HandlerUtil.getCurrentStructuredSelection(event));
    List<?> elements =
        selection instanceof IStructuredSelection several ? several.toList() : List.of();
    return elements.stream()
        .filter(IResource.class::isInstance)
        .map(IResource.class::cast)
        .filter(resource -> resource.getLocation() != null)
        .map(Locations::of)
        .toList();
  }

  /** The file that a command is meant for: a menu's, a selected strategy, or else the editor's. */
  public static Optional<Path> chosenBy(ExecutionEvent event) {
    return selectedFor(event).stream()
        .filter(path -> HandlerUtil.getActiveMenuSelection(event) != null || isStrategy(path))
        .findFirst()
        .or(
            () ->
                Optional.ofNullable(HandlerUtil.getActiveEditorInput(event))
                    .flatMap(Locations::of));
  }

  /** Brings a file's editor to the front. */
  public static Optional<IEditorPart> open(IWorkbenchPage page, Path file) {
    try {
      IFileStore store = EFS.getLocalFileSystem().getStore(file.normalize().toUri());
      return Optional.ofNullable(IDE.openEditorOnFileStore(page, store));
    } catch (PartInitException e) {
      Plugin.log().log(e.getStatus());
      return Optional.empty();
    }
  }

  /** Switches to the Micromouse perspective and shows a file in the explorer and in its editor. */
  public static void openInPerspective(IWorkbench workbench, IFile file) {
    IWorkbenchWindow window = workbench.getWorkbenchWindows()[0];
    try {
      IWorkbenchPage page = workbench.showPerspective(Plugin.PERSPECTIVE, window);
      BasicNewResourceWizard.selectAndReveal(file, page.getWorkbenchWindow());
      IDE.openEditor(page, file);
    } catch (WorkbenchException e) {
      Plugin.log().log(e.getStatus());
    }
  }

  /** Selects a stretch of text in its editor. */
  public static void reveal(IWorkbenchPage page, Origin origin) {
    if (open(page, origin.file()).orElse(null) instanceof ITextEditor editor) {
      editor.selectAndReveal(origin.offset(), origin.length());
    }
  }
}
