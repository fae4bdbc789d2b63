package org.micromouse.dsl.ide.text;

import java.util.Locale;
import java.util.Optional;
import org.micromouse.dsl.syntax.Token;

/** How an editor colours a token. */
public enum Style {
  KEYWORD,
  COMMENT,
  STRING,
  NUMBER,

  // These are all names, so only their declarations tell which style applies.
  RULE,
  STRATEGY,
  ROBOT,
  CONTEST,
  CONSTANT,
  LET,
  PARAMETER,
  CONTOUR,
  REGION,
  BUILTIN;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** What a token looks like before its meaning is known. */
  public static Optional<Style> of(Token token) {
    return switch (token.kind()) {
      case COMMENT -> Optional.of(COMMENT);
      case QUOTED -> Optional.of(STRING);
      case BROKEN -> Optional.of(token.isComment() ? COMMENT : STRING);
      case NUMBER -> Optional.of(NUMBER);
      case NAME, OTHER -> token.isKeyword() ? Optional.of(KEYWORD) : Optional.empty();
    };
  }
}
