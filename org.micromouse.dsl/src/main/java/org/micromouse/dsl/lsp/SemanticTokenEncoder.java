package org.micromouse.dsl.lsp;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.ide.Colouring;
import org.micromouse.dsl.ide.Colouring.Highlight;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.text.Style;

/** Highlighting as semantic tokens. It covers keywords too, so an editor needs no grammar. */
final class SemanticTokenEncoder {
  private static final List<Style> STYLES = List.of(Style.values());

  private SemanticTokenEncoder() {}

  static SemanticTokensLegend legend() {
    return new SemanticTokensLegend(
        STYLES.stream().map(SemanticTokenEncoder::type).toList(), List.of());
  }

  /** Five numbers for each line of each token, placed relative to the one before. */
  static SemanticTokens of(Snapshot snapshot) {
    SourceText source = snapshot.source();
    Positions positions = new Positions(source);
    List<Integer> data = new ArrayList<>();
    Position last = new Position(0, 0);
    for (Highlight token : Colouring.of(snapshot).highlights(snapshot.text(), snapshot.tokens())) {
      int end = token.span().end();
      for (int start = token.span().offset(); start < end; start = source.nextLineStart(start)) {
        int length = Math.min(end, source.lineEnd(start)) - start;
        if (length > 0) {
          Position here = positions.position(start);
          int lines = here.getLine() - last.getLine();
          int columns = here.getCharacter() - (lines == 0 ? last.getCharacter() : 0);
          data.addAll(List.of(lines, columns, length, STYLES.indexOf(token.style()), 0));
          last = here;
        }
      }
    }
    return new SemanticTokens(data);
  }

  private static String type(Style style) {
    return switch (style) {
      case KEYWORD -> SemanticTokenTypes.Keyword;
      case COMMENT -> SemanticTokenTypes.Comment;
      case STRING -> SemanticTokenTypes.String;
      case NUMBER -> SemanticTokenTypes.Number;
      case RULE -> SemanticTokenTypes.Function;
      case STRATEGY -> SemanticTokenTypes.Class;
      case ROBOT, CONTEST -> SemanticTokenTypes.Struct;
      case LET -> SemanticTokenTypes.Macro;
      case PARAMETER -> SemanticTokenTypes.Parameter;
      case CONSTANT -> SemanticTokenTypes.Macro;
      case CONTOUR -> SemanticTokenTypes.Variable;
      case REGION -> SemanticTokenTypes.Property;
      case BUILTIN -> SemanticTokenTypes.EnumMember;
    };
  }
}
