package org.micromouse.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says what could stand where the parser failed, for an error that no repair mends. */
final class ExpectedTokens {
  private static final String NAME = "name";
  private static final String NUMBER = "0";
  private static final String STRING = "\"\"";
  private static final int MOST_LISTED = 8;

  /** These may follow almost any value, so listing them would not help the reader. */
  private static final Set<String> CONTINUATIONS =
      Set.of(
          "+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "is", "and", "or", "(",
          "around");

  private static final List<String> JOINING = List.of(",", "and", "or", "then", "with");

  private final List<Token> before;
  private final Keywords keywords;
  private final TrialParser parser;

  /** What can follow some tokens that are sound so far. */
  ExpectedTokens(List<Token> before, Keywords keywords, TrialParser parser) {
    this.before = before;
    this.keywords = keywords;
    this.parser = parser;
  }

  /** Such as "a name"; empty if it is not known. */
  Optional<String> phrase() {
    if (fits("prefer")) {
      return Optional.of("a step, such as `prefer left, any`, `lowest visits` or a rule's name");
    } else if (fits(NUMBER)) {
      return Optional.of(
          fits("at") ? "a condition or a number" : "cells, such as `goal` or `(3, 4)`");
    } else if (fits("contour")) {
      return Optional.of("a declaration, such as `rule`, `contour` or `strategy`");
    } else if (fits("explore")) {
      return Optional.of(
          "a line such as `search by`, `explore by`, `go to` or `sprint to`, or `}`");
    }
    boolean takesName = fits(NAME);
    return listed(
        Stream.concat(Stream.of(NAME, STRING), keywords.all().stream())
            .filter(word -> !CONTINUATIONS.contains(word) && !(takesName && keywords.isFree(word)))
            .filter(this::fits)
            .limit(MOST_LISTED)
            .map(ExpectedTokens::shown)
            .toList());
  }

  /** The same, after something on the same line that may be whole already. */
  Optional<String> phraseWithinLine() {
    if (!fits("contour") && !fits("explore")) {
      return phrase();
    }
    Stream<String> joining = JOINING.stream().filter(this::fits).map(ExpectedTokens::shown);
    return listed(Stream.concat(joining, Stream.of("the end of the line")).toList());
  }

  private boolean fits(String word) {
    if (parser.isSpent()) {
      return false;
    }
    List<Token> tokens = new ArrayList<>(before);
    tokens.addAll(Token.scan(word, 1));
    return parser.firstError(tokens).orElse(tokens.size()) == tokens.size();
  }

  private static Optional<String> listed(List<String> shown) {
    if (shown.size() <= 1) {
      return shown.stream().findFirst();
    }
    int last = shown.size() - 1;
    return Optional.of(String.join(", ", shown.subList(0, last)) + " or " + shown.get(last));
  }

  private static String shown(String word) {
    return switch (word) {
      case NAME -> "a name";
      case STRING -> "a text in double quotes";
      default -> "`" + word + "`";
    };
  }
}
