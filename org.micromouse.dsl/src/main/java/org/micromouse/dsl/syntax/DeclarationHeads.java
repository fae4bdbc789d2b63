package org.micromouse.dsl.syntax;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Recognises the heads of declarations in tokens that may not parse. */
final class DeclarationHeads {
  private static final Set<String> NAMING =
      Set.of("rule", "strategy", "const", "region", "contour", "robot");
  private static final Set<String> AFTER_BLOCK_NAME = Set.of("{", "for", "like");

  private DeclarationHeads() {}

  /** Whether the tokens from an index on can be nothing but the head of a declaration. */
  static boolean beginsAt(List<Token> tokens, int index) {
    if (index + 2 >= tokens.size()) {
      return false;
    }
    Token next = tokens.get(index + 1);
    String third = tokens.get(index + 2).text();
    return switch (tokens.get(index).text()) {
      case "import", "test" -> next.kind() == Token.Kind.QUOTED;
      case "maze" -> next.is("{") && !isNameAt(tokens, index);
      case "strategy", "robot" -> next.isWord() && AFTER_BLOCK_NAME.contains(third);
      default -> isNameAt(tokens, index + 1) && next.isWord() && third.equals("=");
    };
  }

  /** Whether a token follows a keyword such as {@code rule}. */
  static boolean isNameAt(List<Token> tokens, int index) {
    return index > 0 && NAMING.contains(tokens.get(index - 1).text());
  }

  /** The words that are declared as names, whether or not they can be. */
  static Set<String> declaredWords(List<Token> tokens) {
    Set<String> words = new HashSet<>();
    for (int i = 1; i < tokens.size(); i++) {
      if (isNameAt(tokens, i) && beginsAt(tokens, i - 1)) {
        words.add(tokens.get(i).text());
      }
    }
    return words;
  }
}
