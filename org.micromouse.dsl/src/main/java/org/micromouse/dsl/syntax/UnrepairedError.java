package org.micromouse.dsl.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.SourceText;

/**
 * Explains a syntax error for which no repair was found; {@code error} is the index of its token.
 */
record UnrepairedError(SourceText source, Vocabulary vocabulary, List<Token> tokens, int error) {
  private static final Set<String> ORDERS = Set.of("<", "<=", ">", ">=");
  private static final Set<String> STEPS = Set.of("prefer", "lowest", "highest", "random", "split");

  private static final Set<String> UNITS =
      Set.of(
          "ms", "s", "sec", "secs", "second", "seconds", "min", "mins", "minute", "minutes", "mm",
          "cm", "m");

  Diagnostic explain(TrialParser parser) {
    return needingThought().orElseGet(() -> unexpected(parser));
  }

  /** A slip where a repair that parses would change the meaning, as from 5 minutes to 5. */
  Optional<Diagnostic> needingThought() {
    for (int index = Math.max(1, error - 1); index <= error && index < tokens.size(); index++) {
      if (isUnit(index)) {
        String advice = "write the number alone; times are in seconds, and lengths in millimetres";
        return Optional.of(at(tokens.get(index), "numbers have no units", advice));
      }
    }
    return untilAfterRepeat()
        .map(
            until ->
                at(
                    until,
                    "the `until` of a `repeat` goes before the brace",
                    "write `repeat until ... { ... }`, which tests before each round"));
  }

  private boolean isUnit(int index) {
    String word = tokens.get(index).text();
    return UNITS.contains(word)
        && !vocabulary.declared().contains(word)
        && tokens.get(index - 1).kind() == Token.Kind.NUMBER
        && !Token.beginsLine(tokens, index, source)
        && !is(index + 1, "(")
        && !is(index + 1, "=");
  }

  /** The {@code until} of {@code repeat { ... } until}. */
  private Optional<Token> untilAfterRepeat() {
    if (!is(error - 1, "repeat") || !is(error, "{")) {
      return Optional.empty();
    }
    int end = error + 1;
    for (int depth = 1; depth > 0 && end < tokens.size(); end++) {
      depth += is(end, "{") ? 1 : is(end, "}") ? -1 : 0;
    }
    return is(end, "until") ? Optional.of(tokens.get(end)) : Optional.empty();
  }

  private boolean is(int index, String word) {
    return index >= 0 && index < tokens.size() && tokens.get(index).is(word);
  }

  private Diagnostic unexpected(TrialParser parser) {
    for (Token near : tokens.subList(Math.max(0, error - 1), Math.min(tokens.size(), error + 1))) {
      Optional<String> advice = vocabulary.adviceInsteadOf(near);
      if (advice.isPresent()) {
        return at(near, "the language has no " + near.quoted(), advice.get());
      }
    }
    ExpectedTokens expected =
        new ExpectedTokens(tokens.subList(0, error), vocabulary.keywords(), parser);
    if (error == tokens.size()) {
      Token last = tokens.get(error - 1);
      return at(last, "something is missing after " + last.quoted(), expecting(expected.phrase()));
    }
    Token token = tokens.get(error);
    boolean beginsLine = Token.beginsLine(tokens, error, source);
    return at(
        token,
        token.quoted() + " cannot stand here",
        misconception()
            .orElseGet(
                () -> expecting(beginsLine ? expected.phrase() : expected.phraseWithinLine())));
  }

  /** Advice where the last tokens show what the writer took the language to allow. */
  private Optional<String> misconception() {
    if (ORDERS.contains(behind(0)) && ORDERS.contains(behind(2))) {
      return Optional.of(
          behind(4).equals("prefer")
              ? "join the conditions of a `prefer` by commas, the best first"
              : "compare two numbers at a time, as in `0 < x and x < 5`");
    } else if (behind(0).equals("to") && behind(1).equals("flood")) {
      return Optional.of("declare `contour toGoal = flood to goal`, and use `toGoal` here");
    } else if (behind(1).equals("manhattan")) {
      return Optional.of("its target stands in parentheses, as in `manhattan(goal)`");
    } else if (behind(0).equals("->") && behind(2).equals(",") && followsSplitBy()) {
      return Optional.of("a row has one title; give each its own row, or end with `otherwise`");
    } else if (STEPS.contains(behind(0)) && behind(1).equals("prefer")) {
      return Optional.of("it is a step of its own, and needs no `prefer` before it");
    }
    return Optional.empty();
  }

  private boolean followsSplitBy() {
    return IntStream.range(0, error)
        .anyMatch(i -> tokens.get(i).is("split") && tokens.get(i + 1).is("by"));
  }

  /** The text so many tokens before the error. */
  private String behind(int count) {
    return count > error ? "" : tokens.get(error - count).text();
  }

  private Diagnostic at(Token token, String message, String advice) {
    return Diagnostic.of(Code.SYNTAX, token.origin(source), message, advice);
  }

  private static String expecting(Optional<String> phrase) {
    return phrase.map(words -> "expected " + words).orElse("");
  }
}
