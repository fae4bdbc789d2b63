package org.micromouse.dsl.ide.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.syntax.Token;

/** A declaration, or a line of a block: a phase, a branch or what a test expects. */
public final class TextPart {
  private final List<Token> tokens = new ArrayList<>();
  private final List<TextPart> children = new ArrayList<>();

  TextPart() {}

  /** Its own tokens, which include its braces but not the parts between them. */
  public List<Token> tokens() {
    return tokens;
  }

  public List<TextPart> children() {
    return children;
  }

  /** Its first word, such as {@code rule}. */
  public String keyword() {
    return tokens.get(0).text();
  }

  /** The path as written, if this is a whole import. */
  public Optional<String> importedPath() {
    boolean isImport =
        keyword().equals("import") && tokens.size() > 1 && tokens.get(1).text().matches("\".*\"");
    return isImport ? Optional.of(tokens.get(1).unquoted()) : Optional.empty();
  }

  public Span span() {
    int end = 0;
    for (TextPart part = this; ; part = part.children.get(part.children.size() - 1)) {
      end = Math.max(end, part.tokens.get(part.tokens.size() - 1).end());
      if (part.children.isEmpty()) {
        return Span.between(tokens.get(0).start(), end);
      }
    }
  }
}
