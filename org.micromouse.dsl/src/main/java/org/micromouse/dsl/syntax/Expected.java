package org.micromouse.dsl.syntax;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Says what could stand where the parser failed, for an error that no repair mends. */
final class Expected {
  private static final String NAME = "name";
  private static final String NUMBER = "0";
  private static final String STRING = "\"\"";
  private static final int MOST_LISTED = 8;

  /** What may follow almost any value, and so tells nothing. */
  private static final Set<String> CONTINUATIONS =
      Set.of(
          "+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "is", "and", "or", "(",
          "around");

  private static final List<String> JOINING = List.of(",", "and", "or", "then", "with");

  private final Set<String> fitting = new TreeSet<>();

  /** Tries each keyword, and a sample of each other token, after some tokens that are sound. */
  Expected(List<Token> before, Keywords keywords, Probe probe) {
    for (String word : Sets.union(keywords.all(), Set.of(NAME, NUMBER, STRING))) {
      if (probe.isSpent()) {
        fitting.clear();
        return;
      }
      List<Token> tokens = new ArrayList<>(before);
      tokens.addAll(Token.scan(word, 1));
      if (probe.firstError(tokens).orElse(tokens.size()) == tokens.size()) {
        fitting.add(word);
      }
    }
    if (fitting.contains(NAME)) {
      fitting.removeIf(keywords::isFree);
    }
  }

  /** The same, after something on the same line that may be whole already. */
  Optional<String> phraseWithinLine() {
    if (!fitting.contains("contour") && !fitting.contains("explore")) {
      return phrase();
    }
    return listed(
        Stream.concat(
                JOINING.stream().filter(fitting::contains).map(Expected::shown),
                Stream.of("the end of the line"))
            .toList());
  }

  /** Such as "a name"; empty if it is not known. */
  Optional<String> phrase() {
    if (fitting.contains("prefer")) {
      return Optional.of("a step, such as `prefer left, any`, `lowest visits` or a rule's name");
    } else if (fitting.contains(NUMBER)) {
      return Optional.of(
          fitting.contains("at") ? "a condition or a number" : "cells, such as `goal` or `(3, 4)`");
    } else if (fitting.contains("contour")) {
      return Optional.of("a declaration, such as `rule`, `contour` or `strategy`");
    } else if (fitting.contains("explore")) {
      return Optional.of(
          "a line such as `search by`, `explore by`, `go to` or `sprint to`, or `}`");
    }
    List<String> words = fitting.stream().filter(word -> !CONTINUATIONS.contains(word)).toList();
    return listed(
        (words.isEmpty() ? fitting : words)
            .stream().limit(MOST_LISTED).map(Expected::shown).toList());
  }

  private static Optional<String> listed(List<String> shown) {
    if (shown.size() <= 1) {
      return shown.stream().findFirst();
    }
    return Optional.of(
        String.join(", ", shown.subList(0, shown.size() - 1))
            + " or "
            + shown.get(shown.size() - 1));
  }

  private static String shown(String word) {
    return switch (word) {
      case NAME -> "a name";
      case STRING -> "a text in double quotes";
      default -> "`" + word + "`";
    };
  }
}
