package org.micromouse.dsl.ui.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.quickassist.IQuickFixableAnnotation;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Severity;
import org.micromouse.dsl.ide.text.Span;

/** The squiggles of one document. */
final class ProblemAnnotations {
  /** One problem. With a quick fix, it gets a light bulb in the ruler. */
  static final class Problem extends Annotation implements IQuickFixableAnnotation {
    private static final String TYPE = "org.eclipse.ui.workbench.texteditor.";

    private boolean hasRemedy;

    Problem(Diagnostic diagnostic) {
      super(type(diagnostic.code().severity()), false, diagnostic.fullText());
      hasRemedy = QuickFixProposal.existsFor(diagnostic);
    }

    private static String type(Severity severity) {
      return TYPE + (severity == Severity.NOTE ? "info" : severity.word());
    }

    @Override
    public void setQuickFixable(boolean state) {
      hasRemedy = state;
    }

    @Override
    public boolean isQuickFixableStateSet() {
      return true;
    }

    @Override
    public boolean isQuickFixable() {
      return hasRemedy;
    }
  }

  private Annotation[] shown = {};

  void show(IDocument document, List<Diagnostic> problems) {
    ITextFileBuffer buffer = FileBuffers.getTextFileBufferManager().getTextFileBuffer(document);
    if (buffer != null && buffer.getAnnotationModel() instanceof IAnnotationModelExtension model) {
      String text = document.get();
      Map<Annotation, Position> added = new HashMap<>();
      for (Diagnostic problem : problems) {
        Span span = visible(problem, text);
        added.put(new Problem(problem), new Position(span.offset(), span.length()));
      }
      model.replaceAnnotations(shown, added);
      shown = added.keySet().toArray(Annotation[]::new);
    }
  }

  /** A problem between two characters is drawn under the one before it. */
  static Span visible(Diagnostic problem, String text) {
    Span span = Span.of(problem.origin());
    if (span.length() > 0 || text.isEmpty()) {
      return span;
    }
    return new Span(Math.max(0, span.offset() - 1), 1);
  }
}
