package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.jface.text.Position;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.AbstractMarkerAnnotationModel;
import org.eclipse.ui.texteditor.MarkerUtilities;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;

/** The stretches of strategy text on which a run pauses. They are markers, so they are kept. */
public final class Breakpoints {
  public static final String MARKER = Plugin.ID + ".breakpoint";

  /** A breakpoint, and where its text now is in an open editor, or else in the saved file. */
  public record Breakpoint(IMarker marker, Path file, Span span) {
    boolean covers(Origin place) {
      return span.offset() <= place.offset()
          && place.offset() < span.end()
          && file.equals(place.file().normalize());
    }
  }

  /** The command that removes them all. */
  public static final class RemoveAll extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) {
      remove(all());
      return null;
    }
  }

  private Breakpoints() {}

  public static List<Breakpoint> all() {
    try {
      return Stream.of(
              ResourcesPlugin.getWorkspace()
                  .getRoot()
                  .findMarkers(MARKER, false, IResource.DEPTH_INFINITE))
          .map(marker -> new Breakpoint(marker, Locations.of(marker.getResource()), spanOf(marker)))
          .toList();
    } catch (CoreException problem) {
      throw new IllegalStateException(problem);
    }
  }

  public static void add(IFile file, Origin text) {
    change(
        monitor ->
            file.createMarker(
                MARKER,
                Map.of(
                    IMarker.MESSAGE, "Breakpoint on " + text.brief(),
                    IMarker.LINE_NUMBER, text.line(),
                    IMarker.CHAR_START, text.offset(),
                    IMarker.CHAR_END, text.end())));
  }

  public static void remove(List<Breakpoint> breakpoints) {
    IMarker[] markers = breakpoints.stream().map(Breakpoint::marker).toArray(IMarker[]::new);
    change(monitor -> ResourcesPlugin.getWorkspace().deleteMarkers(markers));
  }

  private static void change(ICoreRunnable edit) {
    try {
      edit.run(null);
    } catch (CoreException problem) {
      Plugin.log().log(problem.getStatus());
    }
    for (IWorkbenchWindow window : PlatformUI.getWorkbench().getWorkbenchWindows()) {
      MazeView.in(window.getActivePage()).ifPresent(MazeView::runAgain);
    }
  }

  private static Span spanOf(IMarker marker) {
    ITextFileBuffer buffer =
        FileBuffers.getTextFileBufferManager()
            .getTextFileBuffer(marker.getResource().getFullPath(), LocationKind.IFILE);
    Position live =
        buffer != null && buffer.getAnnotationModel() instanceof AbstractMarkerAnnotationModel model
            ? model.getMarkerPosition(marker)
            : null;
    if (live != null) {
      return new Span(live.getOffset(), live.isDeleted() ? 0 : live.getLength());
    }
    boolean wasDeleted = buffer != null && buffer.isDirty() && buffer.getAnnotationModel() != null;
    return wasDeleted
        ? new Span(0, 0)
        : Span.between(MarkerUtilities.getCharStart(marker), MarkerUtilities.getCharEnd(marker));
  }
}
