package org.micromouse.dsl.syntax;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Recognises the heads of declarations in tokens that may not parse. */
public final class DeclarationHeads {
  private static final Set<String> NAMING =
      Set.of("rule", "strategy", "const", "region", "contour", "robot");

  /** These name something too, but may themselves be names. */
  private static final Set<String> SOFT = Set.of("let", "contest");

  private static final Set<String> AFTER_BLOCK_NAME = Set.of("{", "for", "in", "like");

  private DeclarationHeads() {}

  /** Whether the tokens from an index on can be nothing but the head of a declaration. */
  public static boolean beginsAt(List<Token> tokens, int index) {
    if (index + 2 >= tokens.size()) {
      return false;
    }
    Token next = tokens.get(index + 1);
    String third = tokens.get(index + 2).text();
    return switch (tokens.get(index).text()) {
      case "import", "test" -> next.kind() == Token.Kind.QUOTED;
      case "maze" -> next.is("{") && !isNameAt(tokens, index);
      case "strategy", "robot" -> next.isWord() && AFTER_BLOCK_NAME.contains(third);
      case "contest" -> next.isWord() && (third.equals("{") || third.equals("like"));
      case "rule" -> next.isWord() && (third.equals("=") || beginsParameters(tokens, index + 2));
      case "let" -> next.isWord() && third.equals("=");
      default -> isNameAt(tokens, index + 1) && next.isWord() && third.equals("=");
    };
  }

  /** Whether a token follows a keyword such as {@code rule}. */
  static boolean isNameAt(List<Token> tokens, int index) {
    String before = index == 0 ? "" : tokens.get(index - 1).text();
    return NAMING.contains(before) || (SOFT.contains(before) && beginsAt(tokens, index - 1));
  }

  /** Whether a list of words in parentheses, and then {@code =}, begins at an index. */
  public static boolean beginsParameters(List<Token> tokens, int index) {
    int end = index + 1;
    while (end < tokens.size() && (tokens.get(end).isWord() || tokens.get(end).is(","))) {
      end++;
    }
    return end + 1 < tokens.size()
        && tokens.get(index).is("(")
        && tokens.get(end).is(")")
        && tokens.get(end + 1).is("=");
  }

  /** The words that are declared as names, whether or not they can be. */
  static Set<String> declaredWords(List<Token> tokens) {
    Set<String> words = new HashSet<>();
    for (int i = 1; i < tokens.size(); i++) {
      if (isNameAt(tokens, i) && beginsAt(tokens, i - 1)) {
        words.add(tokens.get(i).text());
        if (beginsParameters(tokens, i + 1)) {
          tokens.stream()
              .skip(i + 2L)
              .takeWhile(it -> !it.is(")"))
              .filter(Token::isWord)
              .forEach(it -> words.add(it.text()));
        }
      }
    }
    return words;
  }
}
