package org.micromouse.dsl.ui.editor;

import java.util.Optional;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension3;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.text.Brackets;

/** Pairs brackets and braces, passing over those in comments and strings. */
public final class BracketMatcher extends DefaultCharacterPairMatcher {
  private int anchor = RIGHT;

  public BracketMatcher() {
    super("{}()".toCharArray(), IDocumentExtension3.DEFAULT_PARTITIONING, true);
  }

  /** The bracket before the caret counts first, then the one after it. */
  @Override
  public @Nullable IRegion match(@Nullable IDocument document, int caret) {
    if (document == null) {
      return null;
    }
    Snapshot text = LiveFile.snapshotOf(document);
    for (int offset = Math.max(0, caret - 1); offset <= caret; offset++) {
      if (offset < text.text().length() && isMatchedChar(text.text().charAt(offset))) {
        Optional<Integer> partner = new Brackets(text.tokens()).partnerOf(offset);
        if (partner.isPresent()) {
          anchor = offset < partner.get() ? LEFT : RIGHT;
          return new Region(Math.min(offset, partner.get()), Math.abs(offset - partner.get()) + 1);
        }
      }
    }
    return null;
  }

  @Override
  public int getAnchor() {
    return anchor;
  }
}
