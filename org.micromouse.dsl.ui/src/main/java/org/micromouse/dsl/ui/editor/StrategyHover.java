package org.micromouse.dsl.ui.editor;

import com.google.common.collect.ImmutableList;
import java.util.Objects;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.MarkerAnnotation;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.ide.Hover;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.text.Span;

/** Shows the problems under the pointer with their fixes, or else what a word means. */
public final class StrategyHover implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    Span word =
        LiveFile.snapshotOf(viewer.getDocument()).tokens().stream()
            .filter(token -> token.start() <= offset && offset < token.end())
            .map(Span::of)
            .findFirst()
            .orElse(new Span(offset, 0));
    return new Region(word.offset(), word.length());
  }

  /** Eclipse calls this off the UI thread. */
  @Override
  public @Nullable HoverContent getHoverInfo2(ITextViewer viewer, IRegion region) {
    IDocument document = viewer.getDocument();
    Snapshot snapshot = LiveFile.snapshotOf(document);
    Span word = new Span(region.getOffset(), region.getLength());
    HoverContent info = HoverContent.forHover();
    for (Diagnostic problem : snapshot.problems()) {
      if (ProblemAnnotations.visible(problem, snapshot.text()).overlaps(word)) {
        info.prose(problem.message()).prose(problem.advice());
        QuickFixProposal.all(problem, snapshot, document)
            .forEach(each -> info.link(each.title(), each.action()));
      }
    }
    if (viewer instanceof ISourceViewer source && source.getAnnotationModel() != null) {
      addMarkers(source.getAnnotationModel(), word, info);
    }
    if (info.isEmpty() && word.length() > 0) {
      Hover.at(snapshot, word.offset())
          .filter(hover -> hover.span().equals(word))
          .ifPresent(hover -> info.code(hover.code()).prose(hover.doc()).table(hover.decisions()));
    }
    return info.isEmpty() ? null : info;
  }

  /** Such as a failed test or a bookmark. */
  private static void addMarkers(IAnnotationModel model, Span word, HoverContent info) {
    for (Annotation annotation : ImmutableList.copyOf(model.getAnnotationIterator())) {
      Position position = model.getPosition(annotation);
      if (annotation instanceof MarkerAnnotation marked
          && position != null
          && position.overlapsWith(word.offset(), word.length())) {
        IMarker marker = marked.getMarker();
        info.prose(marker.getAttribute(IMarker.MESSAGE, ""));
        for (IMarkerResolution remedy : IDE.getMarkerHelpRegistry().getResolutions(marker)) {
          info.link(remedy.getLabel(), () -> remedy.run(marker));
        }
      }
    }
  }

  // The interface still requires its deprecated method.
  @SuppressWarnings("deprecation")
  @Override
  public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
    return Objects.toString(getHoverInfo2(viewer, region), null);
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return HoverControl.FOR_HOVERS;
  }
}
