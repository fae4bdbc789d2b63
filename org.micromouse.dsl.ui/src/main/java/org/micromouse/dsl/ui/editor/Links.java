package org.micromouse.dsl.ui.editor;

import java.io.IOException;
import java.util.Optional;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.Navigation;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.runtime.maze.AtomicFiles;

/** F3 and Ctrl+click. */
public final class Links extends AbstractHyperlinkDetector {
  @Override
  public IHyperlink @Nullable [] detectHyperlinks(
      ITextViewer viewer, IRegion region, boolean many) {
    ITextEditor editor = getAdapter(ITextEditor.class);
    if (Locations.strategyIn(editor).isEmpty()) {
      return null;
    }
    Snapshot text = LiveFile.snapshotOf(viewer.getDocument());
    int offset = region.getOffset();
    // Until the analysis is done, every word is offered as a link, so the UI thread never waits.
    Optional<Span> span =
        LiveFile.findingsIn(viewer.getDocument()).isPresent()
            ? Navigation.definition(text, offset).map(Navigation.Link::from)
            : text.tokens().stream().map(Span::of).filter(each -> each.touches(offset)).findFirst();
    return span.map(from -> new IHyperlink[] {new Link(editor, from)}).orElse(null);
  }

  private record Link(ITextEditor editor, Span from) implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
      return new Region(from.offset(), from.length());
    }

    @Override
    public String getTypeLabel() {
      return "Declaration";
    }

    @Override
    public String getHyperlinkText() {
      return "Open Declaration";
    }

    @Override
    public void open() {
      EditorRequest request = new EditorRequest(editor);
      request.run(
          "Opening the declaration",
          monitor -> target(request.snapshot()),
          origin -> Locations.reveal(editor.getSite().getPage(), origin));
    }

    private Origin target(Snapshot text) throws Refusal {
      Origin to =
          Navigation.definition(text, from.offset())
              .orElseThrow(() -> new Refusal("This has no declaration to open."))
              .to();
      if (!to.isInLibrary()) {
        return to;
      }
      try {
        return new Origin(
            Navigation.libraryCopy(Plugin.libraryFolder()),
            to.line(),
            to.column(),
            to.offset(),
            to.text());
      } catch (IOException problem) {
        throw new Refusal("Cannot show the standard library: " + AtomicFiles.reason(problem) + ".");
      }
    }
  }
}
