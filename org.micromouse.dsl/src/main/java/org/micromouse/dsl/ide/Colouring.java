package org.micromouse.dsl.ide;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.dsl.syntax.Token;

/** The meanings of a text's names, which go on colouring them while the text is being changed. */
public final class Colouring {
  /** A token's colour. */
  public record Highlight(Span span, Style style) {
    public Highlight movedBy(int chars) {
      return new Highlight(new Span(span.offset() + chars, span.length()), style);
    }
  }

  /** Knows no names, and so needs no analysis. */
  public static final Colouring LEXICAL = new Colouring("", Map.of());

  private final String text;
  private final Map<Integer, Style> names;

  private Colouring(String text, Map<Integer, Style> names) {
    this.text = text;
    this.names = names;
  }

  public static Colouring of(Snapshot snapshot) {
    Map<Integer, Style> names = new HashMap<>();
    snapshot.occurrences().forEach(name -> names.put(name.span().offset(), name.symbol().style()));
    return new Colouring(snapshot.text(), names);
  }

  /** Colours this or a later version of the text. Words in the changed stretch go by their kind. */
  public List<Highlight> highlights(String version, List<Token> tokens) {
    int unchangedUntil = Strings.commonPrefix(text, version).length();
    int unchangedFrom = version.length() - Strings.commonSuffix(text, version).length();
    List<Highlight> highlights = new ArrayList<>();
    for (Token token : tokens) {
      Style meaning = null;
      if (token.isWord() && token.start() < unchangedUntil) {
        meaning = names.get(token.start());
      } else if (token.isWord() && token.start() >= unchangedFrom) {
        meaning = names.get(token.start() - version.length() + text.length());
      }
      Optional.ofNullable(meaning)
          .or(() -> Style.of(token))
          .ifPresent(style -> highlights.add(new Highlight(Span.of(token), style)));
    }
    return highlights;
  }
}
