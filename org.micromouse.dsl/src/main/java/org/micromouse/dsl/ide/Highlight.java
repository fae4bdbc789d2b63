package org.micromouse.dsl.ide;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.dsl.syntax.Token;

/** A token's colour. */
public record Highlight(Span span, Style style) {
  /** The styles that meaning gives to names, by offset. */
  public static Map<Integer, Style> ofNames(Snapshot snapshot) {
    Map<Integer, Style> styles = new HashMap<>();
    snapshot.occurrences().forEach(name -> styles.put(name.span().offset(), name.symbol().style()));
    return styles;
  }

  /** Colours tokens by their kind, but words by their meaning where that is known. */
  public static List<Highlight> all(List<Token> tokens, Map<Integer, Style> names) {
    List<Highlight> highlights = new ArrayList<>();
    for (Token token : tokens) {
      Optional.ofNullable(token.isWord() ? names.get(token.start()) : null)
          .or(() -> Style.of(token))
          .ifPresent(style -> highlights.add(new Highlight(Span.of(token), style)));
    }
    return highlights;
  }
}
