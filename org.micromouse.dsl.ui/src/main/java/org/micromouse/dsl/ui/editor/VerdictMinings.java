package org.micromouse.dsl.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineHeaderCodeMining;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.events.MouseEvent;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.ide.VerdictLabel;
import org.micromouse.dsl.ui.drawing.Ink;

/** Writes the verdicts above each strategy. A click gives the reason, or plays the failing maze. */
public final class VerdictMinings extends AbstractCodeMiningProvider {
  private static final int PADDING = 6;

  @Override
  public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
      ITextViewer viewer, IProgressMonitor monitor) {
    IDocument document = viewer.getDocument();
    List<ICodeMining> minings = new ArrayList<>();
    try {
      for (VerdictLabel label :
          document == null ? List.<VerdictLabel>of() : LiveFile.verdictsIn(document)) {
        minings.add(new Mining(label, viewer, document));
      }
    } catch (BadLocationException changedMeanwhile) {
      // Eclipse asks again for the new text.
    }
    return CompletableFuture.completedFuture(minings);
  }

  private final class Mining extends LineHeaderCodeMining {
    private final Ink ink;

    Mining(VerdictLabel label, ITextViewer viewer, IDocument document) throws BadLocationException {
      super(
          document.getLineOfOffset(label.keyword().offset()),
          document,
          VerdictMinings.this,
          label.verdict().map(verdict -> action(viewer, verdict)).orElse(null));
      setLabel(label.title());
      ink = label.verdict().map(VerdictMinings::ink).orElse(Ink.UNSEEN_WALL);
    }

    /** As a tinted badge, since Eclipse's italics would pass for a comment. */
    @Override
    public Point draw(GC gc, StyledText text, Color grey, int x, int y) {
      Font font = gc.getFont();
      Color background = gc.getBackground();
      gc.setFont(text.getFont());
      Point size = gc.stringExtent(getLabel());
      size.x += 2 * PADDING;
      gc.setBackground(ink.tintOn(text));
      gc.fillRoundRectangle(x, y, size.x, size.y - 1, 2 * PADDING, 2 * PADDING);
      gc.setForeground(ink.on(text));
      gc.drawString(getLabel(), x + PADDING, y, true);
      gc.setFont(font);
      gc.setForeground(grey);
      gc.setBackground(background);
      return size;
    }
  }

  private static Consumer<MouseEvent> action(ITextViewer viewer, Verdict verdict) {
    return click -> new VerdictDisplay(viewer).show(verdict);
  }

  /** That a sprint may miss the shortest route is no fault, so it is not red. */
  private static Ink ink(Verdict verdict) {
    if (verdict.answer() == Verdict.Answer.PROVED) {
      return Ink.ROUTE;
    }
    boolean isFault = verdict.answer() == Verdict.Answer.FAILS && verdict.claim() == Claim.SOLVES;
    return isFault ? Ink.ALERT : Ink.START;
  }
}
