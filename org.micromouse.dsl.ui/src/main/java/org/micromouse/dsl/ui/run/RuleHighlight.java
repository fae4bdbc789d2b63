package org.micromouse.dsl.ui.run;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.texteditor.IDocumentProvider;
import org.eclipse.ui.texteditor.ITextEditor;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.replay.DecidingText;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.runtime.engine.Ending;

/** Marks the present phase and the deciding rule in the editors that show them. */
final class RuleHighlight {
  private static final String PHASE = Plugin.ID + ".phase";
  private static final String DECIDER = Plugin.ID + ".decider";

  private final IWorkbenchPage page;
  private final Map<Annotation, IAnnotationModel> shown = new HashMap<>();

  RuleHighlight(IWorkbenchPage page) {
    this.page = page;
  }

  void show(DisplayedRun run, int step) {
    clear();
    Optional<Line> line = run.frame(step).line();
    if (line.isEmpty() || run.frame(step).ending().equals(Optional.of(Ending.DONE))) {
      return;
    }
    mark(PHASE, line.get().action().origin(), "The present phase");
    // A step in the library or in a closed file is shown where it is called.
    for (DecidingText decider : run.decidersAt(step)) {
      if (mark(DECIDER, decider.origin(), run.frame(step).explanation())) {
        return;
      }
    }
  }

  void clear() {
    shown.forEach((annotation, model) -> model.removeAnnotation(annotation));
    shown.clear();
  }

  /** Scrolls to the deciding rule, unless the user is typing in that editor. */
  void reveal() {
    IEditorPart editor = page.getActiveEditor();
    ITextViewer viewer = editor == null ? null : editor.getAdapter(ITextViewer.class);
    if (!(viewer instanceof ISourceViewer source) || viewer.getTextWidget().isFocusControl()) {
      return;
    }
    for (Annotation annotation : shown.keySet()) {
      Position position = source.getAnnotationModel().getPosition(annotation);
      if (position != null && annotation.getType().equals(DECIDER)) {
        viewer.revealRange(position.offset, 0);
      }
    }
  }

  /** Returns false, and marks nothing, if the text is not open or has changed since the run. */
  private boolean mark(String type, Origin origin, String hint) {
    for (ITextEditor editor : Locations.editorsOf(page, origin.file())) {
      IDocumentProvider provider = editor.getDocumentProvider();
      IEditorInput input = editor.getEditorInput();
      if (provider.getDocument(input).get().startsWith(origin.text(), origin.offset())) {
        Annotation annotation = new Annotation(type, false, hint);
        IAnnotationModel model = provider.getAnnotationModel(input);
        model.addAnnotation(annotation, new Position(origin.offset(), origin.length()));
        shown.put(annotation, model);
        return true;
      }
    }
    return false;
  }
}
