package org.micromouse.dsl.ide.text;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.micromouse.dsl.syntax.Token;

/**
 * One entry of a file's outline.
 *
 * @param whole all of its text
 * @param name what to select on going there
 */
public record Outline(String label, Kind kind, Span whole, Span name, List<Outline> children) {
  private static final int LONGEST_LABEL = 80;

  /** The declarations, by their keywords, and a line of a block. */
  public enum Kind {
    IMPORT,
    MAZE,
    CONST,
    LET,
    REGION,
    CONTOUR,
    ROBOT,
    CONTEST,
    RULE,
    STRATEGY,
    TEST,
    LINE;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static List<Outline> of(List<Token> tokens) {
    List<Outline> entries = new ArrayList<>();
    for (TextPart part : new TextStructure(tokens).declarations()) {
      kindOf(part).ifPresent(kind -> entries.add(declaration(part, kind)));
    }
    return entries;
  }

  private static Optional<Kind> kindOf(TextPart part) {
    return Enums.getIfPresent(Kind.class, part.keyword().toUpperCase(Locale.ROOT))
        .toJavaUtil()
        .filter(kind -> TextStructure.beginsPart(part.keyword()));
  }

  private static Outline declaration(TextPart part, Kind kind) {
    List<Token> tokens = part.tokens();
    boolean named = tokens.size() > 1 && (tokens.get(1).isWord() || tokens.get(1).isString());
    Token name = tokens.get(named ? 1 : 0);
    String label = name.unquoted().strip();
    return new Outline(
        label.isEmpty() ? kind.word() : label, kind, part.span(), Span.of(name), lines(part));
  }

  private static List<Outline> lines(TextPart owner) {
    return owner.children().stream().map(Outline::line).toList();
  }

  private static Outline line(TextPart part) {
    StringBuilder label = new StringBuilder();
    int end = part.span().offset();
    for (Token token : part.tokens()) {
      if (token.is("{") || token.is("->")) {
        break;
      }
      label.append(token.start() > end ? " " : "");
      label.append(token.text().startsWith("`") ? "(drawing)" : token.text());
      end = token.end();
    }
    return new Outline(
        Ascii.truncate(label, LONGEST_LABEL, "…"),
        Kind.LINE,
        part.span(),
        Span.of(part.tokens().get(0)),
        lines(part));
  }
}
