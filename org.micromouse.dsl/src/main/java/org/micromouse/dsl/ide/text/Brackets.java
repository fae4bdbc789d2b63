package org.micromouse.dsl.ide.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.micromouse.dsl.syntax.Token;

/** The pairs of brackets and braces in a text, outside its comments and strings. */
public final class Brackets {
  private final Map<Integer, Integer> partners = new HashMap<>();
  private final Deque<Token> openBraces = new ArrayDeque<>();

  public Brackets(List<Token> tokens) {
    Deque<Token> openBrackets = new ArrayDeque<>();
    for (Token token : tokens) {
      Deque<Token> open = token.is("{") || token.is("}") ? openBraces : openBrackets;
      if (token.is("{") || token.is("(")) {
        open.push(token);
      } else if ((token.is("}") || token.is(")")) && !open.isEmpty()) {
        int opener = open.pop().start();
        partners.put(opener, token.start());
        partners.put(token.start(), opener);
      }
    }
  }

  /** Where the partner of the character at an offset is. */
  public Optional<Integer> partnerOf(int offset) {
    return Optional.ofNullable(partners.get(offset));
  }

  /** Where the innermost brace that is never closed is. */
  Optional<Integer> unclosedBrace() {
    return Optional.ofNullable(openBraces.peek()).map(Token::start);
  }
}
