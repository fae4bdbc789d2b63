package org.micromouse.dsl.formatting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.frontend.Analysis;

/** The one layout of a strategy file. Tokens, comments and drawings stay exactly as written. */
public final class Formatter {
  /** One level of indentation. */
  public static final String INDENT = "  ";

  private static final String BYTE_ORDER_MARK = "\ufeff";

  private Formatter() {}

  /** The problem that keeps a file from being formatted: it could not be read or parsed. */
  public static Optional<Diagnostic> obstacle(Analysis analysis) {
    if (analysis.isParsed()) {
      return Optional.empty();
    }
    List<Diagnostic> errors = analysis.diagnostics().stream().filter(Diagnostic::isError).toList();
    return errors.stream()
        .filter(error -> error.code() != Code.MISSING_IMPORT)
        .findFirst()
        .or(() -> errors.stream().findFirst());
  }

  /** The changes of white space, in order, that lay out a file; none if there is an obstacle. */
  public static List<Edit> edits(Analysis analysis) {
    if (!analysis.isParsed()) {
      return List.of();
    }
    SpacedTokens pieces = new SpacedTokens(analysis.resource().getParseResult().getRootNode());
    Spacing.apply(pieces, analysis.model());
    Alignment.apply(pieces, analysis.model());

    String text = analysis.text();
    String lineBreak = Origins.source(analysis.model()).lineBreak();
    List<Edit> edits = new ArrayList<>();
    int end = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    for (int index = 0; index < pieces.size(); index++) {
      SpacedToken piece = pieces.get(index);
      String gap = lineBreak.repeat(piece.breaks) + " ".repeat(piece.spaces);
      replace(text, end, piece.offset, gap, edits);
      end = piece.end();
    }
    replace(text, end, text.length(), pieces.size() == 0 ? "" : lineBreak, edits);
    return edits;
  }

  private static void replace(String text, int start, int end, String gap, List<Edit> edits) {
    if (end - start != gap.length() || !text.startsWith(gap, start)) {
      edits.add(new Edit(start, end - start, gap));
    }
  }
}
