package org.micromouse.dsl.ui.editor;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.ide.text.Fold;
import org.micromouse.dsl.ui.editor.LiveFile.Findings;

/** Keeps an editor's folds in step with its text. */
final class Folding {
  private Folding() {}

  /** A fold that still begins on the same line stays as it is, collapsed or not. */
  static void update(ProjectionViewer viewer, Findings findings) {
    ProjectionAnnotationModel model = viewer.getProjectionAnnotationModel();
    if (model == null) {
      return;
    }
    SourceText source = findings.snapshot().source();
    Map<Integer, Position> wanted = new HashMap<>();
    for (Fold fold : findings.folds()) {
      int start = source.offsetOfLine(fold.firstLine());
      wanted.put(start, new Position(start, source.offsetOfLine(fold.lastLine() + 1) - start));
    }
    List<Annotation> removed = new ArrayList<>();
    List<Annotation> resized = new ArrayList<>();
    for (Annotation fold : ImmutableList.copyOf(model.getAnnotationIterator())) {
      Position old = model.getPosition(fold);
      Position now = old == null ? null : wanted.remove(old.getOffset());
      if (old == null || now == null) {
        removed.add(fold);
      } else if (old.getLength() != now.getLength()) {
        old.setLength(now.getLength());
        resized.add(fold);
      }
    }
    Map<Annotation, Position> added = new HashMap<>();
    wanted.values().forEach(position -> added.put(new ProjectionAnnotation(), position));
    if (!removed.isEmpty() || !added.isEmpty() || !resized.isEmpty()) {
      model.modifyAnnotations(
          removed.toArray(Annotation[]::new), added, resized.toArray(Annotation[]::new));
    }
  }
}
