package org.micromouse.dsl.ide.completion;

import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.ide.Symbol;
import org.micromouse.dsl.ide.text.Style;

/**
 * Something that can be written at the caret.
 *
 * @param label what the list shows, and what typing is matched against
 * @param template what is inserted, as {@link Snippet#expand} reads it
 * @param detail a word or two beside the label
 * @param code shown with the documentation; may be empty
 */
public record Proposal(
    String label, String template, Style style, String detail, String code, String doc) {

  static Proposal word(String word, Style style, String doc) {
    return new Proposal(word, word, style, "", "", doc);
  }

  static Proposal of(Symbol symbol) {
    boolean isBuiltin = symbol.builtin().isPresent();
    Optional<String> call =
        symbol
            .builtin()
            .filter(word -> word.arity() > 0)
            .map(word -> word.example().replaceAll("(?<=\\(|, )[^,)]+", "<$0>"));
    return new Proposal(
        symbol.name(),
        call.map(Snippet::template).orElse(symbol.name()),
        symbol.style(),
        isBuiltin ? "" : symbol.noun(),
        isBuiltin ? "" : symbol.excerpt(),
        symbol.doc());
  }

  /** Whether it inserts more than its label. */
  public boolean isTemplate() {
    return !template.equals(label);
  }

  /** The text to insert, given the line ending followed by the present line's indentation. */
  public Snippet expand(String newLine) {
    return isTemplate()
        ? Snippet.expand(template, newLine)
        : new Snippet(label, List.of(), label.length());
  }

  /** Whether what has been typed so far leads to it. */
  public boolean matches(String typed) {
    return label.regionMatches(true, 0, typed, 0, typed.length());
  }
}
