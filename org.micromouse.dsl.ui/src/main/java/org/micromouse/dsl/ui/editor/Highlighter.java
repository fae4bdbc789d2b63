package org.micromouse.dsl.ui.editor;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.micromouse.dsl.ide.Colouring;
import org.micromouse.dsl.ide.Colouring.Highlight;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.ui.editor.LiveFile.Findings;

/** Colours tokens as they are typed, and names by their meaning once that is known. */
public final class Highlighter extends PresentationReconciler {
  private static final Pattern SPACES_AFTER_OTHER_SCRIPTS = Pattern.compile("(?<=\\P{ASCII}) +");

  private Colouring colouring = Colouring.LEXICAL;
  private List<Highlight> painted = List.of();
  private String paintedText = "";
  private Runnable onUninstall = () -> {};

  @Override
  public void install(ITextViewer viewer) {
    super.install(viewer);
    FindingsSubscription watch =
        new FindingsSubscription(viewer, findings -> recolour(viewer, findings));
    IPropertyChangeListener theme =
        event -> {
          if (event.getProperty().startsWith(EditorTheme.COLOURS)) {
            viewer.invalidateTextPresentation();
          }
        };
    watch.start();
    JFaceResources.getColorRegistry().addListener(theme);
    onUninstall =
        () -> {
          watch.stop();
          JFaceResources.getColorRegistry().removeListener(theme);
        };
  }

  @Override
  public void uninstall() {
    onUninstall.run();
    super.uninstall();
  }

  /** Repaints the edited region and all else that changed colour, such as text after a new "/*". */
  @Override
  protected TextPresentation createPresentation(IRegion damage, IDocument document) {
    Snapshot snapshot = LiveFile.snapshotOf(document);
    Span changed = repaint(snapshot, colouring.highlights(snapshot.text(), snapshot.tokens()));
    Span span = changed.union(new Span(damage.getOffset(), damage.getLength()));
    TextPresentation presentation =
        new TextPresentation(new Region(span.offset(), span.length()), 64);
    presentation.setDefaultStyleRange(new StyleRange(span.offset(), span.length(), null, null));
    for (Highlight each : painted) {
      int start = Math.max(span.offset(), each.span().offset());
      int end = Math.min(span.end(), each.span().end());
      if (start < end) {
        presentation.addStyleRange(EditorTheme.range(start, end - start, each.style()));
      }
    }
    // GTK sets a space in the font of the letter before it, where it may be far narrower than a
    // column, unless it has a style of its own.
    Matcher spaces =
        SPACES_AFTER_OTHER_SCRIPTS
            .matcher(snapshot.text())
            .region(span.offset(), span.end())
            .useTransparentBounds(true);
    while (spaces.find()) {
      presentation.mergeStyleRange(
          new StyleRange(
              spaces.start(), spaces.group().length(), null, null, SWT.BOLD | SWT.ITALIC));
    }
    return presentation;
  }

  private void recolour(ITextViewer viewer, Findings findings) {
    colouring = findings.colouring();
    TextPresentation changes = createPresentation(new Region(0, 0), viewer.getDocument());
    if (changes.getExtent().getLength() > 0) {
      viewer.changeTextPresentation(changes, false);
    }
  }

  /** Takes on new highlights, and returns the stretch in which they differ from the old. */
  private Span repaint(Snapshot snapshot, List<Highlight> now) {
    List<Highlight> old = painted;
    int growth = snapshot.text().length() - paintedText.length();
    painted = now;
    paintedText = snapshot.text();
    int shared = Math.min(old.size(), now.size());
    int head = 0;
    while (head < shared && old.get(head).equals(now.get(head))) {
      head++;
    }
    if (head == old.size() && head == now.size()) {
      return new Span(0, 0);
    }
    int tail = 0;
    while (head + tail < shared
        && old.get(old.size() - 1 - tail).movedBy(growth).equals(now.get(now.size() - 1 - tail))) {
      tail++;
    }
    return Span.between(
        head == 0 ? 0 : now.get(head - 1).span().end(),
        tail == 0 ? paintedText.length() : now.get(now.size() - tail).span().offset());
  }
}
