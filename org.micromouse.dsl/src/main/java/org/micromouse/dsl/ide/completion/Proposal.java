package org.micromouse.dsl.ide.completion;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.micromouse.dsl.ide.Symbol;
import org.micromouse.dsl.ide.VisibleSymbols;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.dsl.syntax.Token;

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
            .map(Builtin::example)
            .or(() -> callOf(symbol))
            .map(example -> example.replaceAll("(?<=\\(|, )[^,)]+", "<$0>"));
    return new Proposal(
        symbol.name(),
        call.map(Snippet::template).orElse(symbol.name()),
        symbol.style(),
        isBuiltin ? "" : symbol.noun(),
        isBuiltin ? "" : symbol.excerpt(),
        symbol.doc());
  }

  /** The head of a rule that has parameters, such as {@code down(c)}. */
  private static Optional<String> callOf(Symbol symbol) {
    List<Token> parameters = VisibleSymbols.parametersOf(Token.all(symbol.code()));
    return parameters.isEmpty()
        ? Optional.empty()
        : Optional.of(
            parameters.stream()
                .map(Token::text)
                .collect(Collectors.joining(", ", symbol.name() + "(", ")")));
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
