package org.micromouse.dsl.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Repairs for the right words in the wrong shape; {@code error} is the index of a token. */
record PhraseRepairs(List<Token> tokens, int error) {
  private static final Set<String> AFTER_NUMBER =
      Set.of("<", "<=", ">", ">=", "is", "==", "!=", "+", "-", "*", "/", "%");

  Optional<Repair> find() {
    if (error == 0 || error + 1 >= tokens.size()) {
      return Optional.empty();
    } else if (text(-1).equals("switch") && tokens.get(error).kind() == Token.Kind.NUMBER) {
      return change(-1, 1, "switch(" + text(0) + ")", "a switch's number stands in parentheses");
    } else if (text(0).equals("at")
        && tokens.get(error - 1).kind() == Token.Kind.NAME
        && AFTER_NUMBER.contains(text(2))) {
      String call = text(-1) + "(" + text(1) + ")";
      return change(-1, 2, call, "to read a contour at a cell, put the cell in parentheses");
    } else if (text(0).equals("for") && text(-2).equals("in") && text(-4).equals("strategy")) {
      return change(-2, 2, "for " + text(1) + " in " + text(-1), "`for` comes before `in`");
    }
    return Optional.empty();
  }

  private Optional<Repair> change(int from, int to, String words, String message) {
    String advice = "write `" + words + "`";
    return Optional.of(
        new Repair(Repair.Kind.CORRECTION, error + from, error + to, words, message, advice));
  }

  /** The text so many tokens after the error. */
  private String text(int offset) {
    int index = error + offset;
    return index < 0 || index >= tokens.size() ? "" : tokens.get(index).text();
  }
}
