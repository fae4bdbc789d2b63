package org.micromouse.dsl.ui.editor;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.viewers.IPostSelectionProvider;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.Navigation;
import org.micromouse.dsl.ide.Occurrence;

/**
 * Marks the declaration and the uses of the name at the caret, and no word that only looks alike.
 */
public final class Occurrences implements IReconciler {
  private static final String TYPE = "org.eclipse.ui.genericeditor.text";

  private Annotation[] shown = {};
  private Runnable onUninstall = () -> {};

  @Override
  public void install(ITextViewer viewer) {
    IPostSelectionProvider caret = (IPostSelectionProvider) viewer.getSelectionProvider();
    ISelectionChangedListener follower = event -> mark(viewer);
    FindingsSubscription findings = new FindingsSubscription(viewer, found -> mark(viewer));
    caret.addPostSelectionChangedListener(follower);
    findings.start();
    onUninstall =
        () -> {
          caret.removePostSelectionChangedListener(follower);
          findings.stop();
        };
  }

  @Override
  public void uninstall() {
    onUninstall.run();
  }

  @Override
  public @Nullable IReconcilingStrategy getReconcilingStrategy(String contentType) {
    return null;
  }

  private void mark(ITextViewer viewer) {
    if (viewer.getDocument() != null
        && ((ISourceViewer) viewer).getAnnotationModel()
            instanceof IAnnotationModelExtension model) {
      Map<Annotation, Position> marks = new HashMap<>();
      LiveFile.findingsIn(viewer.getDocument()).stream()
          .flatMap(
              found ->
                  Navigation.occurrences(found.snapshot(), viewer.getSelectedRange().x).stream())
          .map(Occurrence::span)
          .forEach(
              span ->
                  marks.put(
                      new Annotation(TYPE, false, null),
                      new Position(span.offset(), span.length())));
      model.replaceAnnotations(shown, marks);
      shown = marks.keySet().toArray(Annotation[]::new);
    }
  }
}
