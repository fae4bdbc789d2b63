package org.micromouse.dsl.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import org.eclipse.core.resources.IMarker;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.builder.Markers;

/** Quick fixes in the Problems view. They work on the text as it is now, saved or not. */
public final class MarkerFixes implements IMarkerResolutionGenerator2 {
  @Override
  public boolean hasResolutions(IMarker marker) {
    return marker.getAttribute(Markers.FIXABLE, false);
  }

  /** The Problems view calls this off the UI thread. */
  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    Path file = Locations.of(marker.getResource());
    int offset = marker.getAttribute(IMarker.CHAR_START, 0);
    try {
      Snapshot text = new Snapshot(file, OpenBuffers.INSTANCE.read(file), OpenBuffers.INSTANCE);
      return text.problems().stream()
          .filter(
              problem ->
                  Widgets.plain(problem.message()).equals(marker.getAttribute(IMarker.MESSAGE, "")))
          .min(Comparator.comparingInt(problem -> Math.abs(problem.origin().offset() - offset)))
          .stream()
          .flatMap(
              problem -> problem.fixes().stream().map(fix -> new Resolution(text, problem, fix)))
          .toArray(IMarkerResolution[]::new);
    } catch (IOException gone) {
      return new IMarkerResolution[0];
    }
  }

  private record Resolution(Snapshot text, Diagnostic problem, Fix fix)
      implements IMarkerResolution {
    @Override
    public String getLabel() {
      return Widgets.plain(fix.title());
    }

    @Override
    public void run(IMarker marker) {
      IWorkbenchPage page = PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
      Locations.reveal(page, problem.origin());
      for (ITextEditor editor : Locations.editorsOf(page, text.file())) {
        Edits.apply(
            fix.edits(), text, editor.getDocumentProvider().getDocument(editor.getEditorInput()));
      }
    }
  }
}
