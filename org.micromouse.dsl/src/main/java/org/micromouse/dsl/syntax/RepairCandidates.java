package org.micromouse.dsl.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.micromouse.dsl.diagnostic.SourceText;

/** Lists the repairs that might mend an error, the likeliest first. */
final class RepairCandidates {
  /** The mistake may lie up to this many tokens before the one at which the parser fails. */
  private static final int REACH = 2;

  private static final List<String> OFTEN_MISSING =
      List.of(
          ",",
          "->",
          "until",
          "}",
          ")",
          "{",
          "=",
          "then",
          "by",
          "to",
          "when",
          "is",
          "and",
          "until at goal",
          "flood",
          "flood to",
          "with",
          "prefer",
          "rule",
          "times",
          "dead",
          "ends",
          "walls",
          "weight",
          "heading",
          "offered",
          "on",
          "turn",
          "route");

  /** Almost any two words parse with one of these between them, so both must be known names. */
  private static final Set<String> JOINING = Set.of("then", "is", "and");

  /** What can be dropped without changing what the writer meant. */
  private static final Set<String> OFTEN_EXTRA =
      Set.of(",", "}", ")", "{", "(", "=", ":", "->", "rule", "when", "by", "to", "then");

  private final SourceText source;
  private final Vocabulary vocabulary;
  private final List<Token> tokens;
  private final int error;
  private final List<Repair> repairs = new ArrayList<>();

  private RepairCandidates(
      SourceText source, Vocabulary vocabulary, List<Token> tokens, int error) {
    this.source = source;
    this.vocabulary = vocabulary;
    this.tokens = tokens;
    this.error = error;
  }

  static List<Repair> near(
      int error, List<Token> tokens, SourceText source, Vocabulary vocabulary) {
    return new RepairCandidates(source, vocabulary, tokens, error).all();
  }

  private List<Repair> all() {
    if (new UnrepairedError(source, vocabulary, tokens, error).needingThought().isPresent()) {
      return repairs;
    }
    new PhraseRepairs(tokens, error).find().ifPresent(repairs::add);
    int[] nearby =
        IntStream.rangeClosed(0, REACH)
            .map(back -> error - back)
            .filter(i -> i >= 0 && i < tokens.size())
            .toArray();
    WordRepairs wrongWords = new WordRepairs(source, vocabulary, tokens);
    Arrays.stream(nearby).forEach(index -> repairs.addAll(wrongWords.renamings(index)));
    addParentheses();
    addBraces();
    Arrays.stream(nearby).forEach(index -> repairs.addAll(wrongWords.corrections(index)));
    // Adding to a word such as `wall`, or dropping it, would parse but mean something else.
    if (Arrays.stream(nearby)
        .anyMatch(index -> vocabulary.adviceInsteadOf(tokens.get(index)).isPresent())) {
      return repairs;
    }
    for (int index = error; index >= Math.max(1, error - 1); index--) {
      addInsertions(index);
    }
    Arrays.stream(nearby).forEach(this::addRemoval);
    return repairs;
  }

  /** Puts parentheses around a cell, or around the rest of the line after a table's arrow. */
  private void addParentheses() {
    if (is(error, ",") && isNumber(error - 1) && isNumber(error + 1)) {
      parenthesise(error - 1, error + 2, "a cell stands in parentheses");
    }
    int from = is(error, "then") ? error - 1 : error;
    if (from < tokens.size() && is(from - 1, "->") && tokens.get(from).isWord()) {
      parenthesise(
          from, lineEnd(from), "an entry of a table is a rule's name, or steps in parentheses");
    }
  }

  /** Puts braces around the rest of a line, as in {@code when proved go to start}. */
  private void addBraces() {
    if (error > 0 && error < tokens.size() && isOnSameLine(error)) {
      int to = lineEnd(error);
      if (IntStream.range(error, to).noneMatch(index -> is(index, "{") || is(index, "}"))) {
        rewrite(error, to, "{ " + text(error, to) + " }", "a block stands in braces");
      }
    }
  }

  private void parenthesise(int from, int to, String message) {
    rewrite(from, to, "(" + text(from, to) + ")", message);
  }

  private void rewrite(int from, int to, String words, String message) {
    repairs.add(
        new Repair(Repair.Kind.CORRECTION, from, to, words, message, "write `" + words + "`"));
  }

  private String text(int from, int to) {
    return source.origin(tokens.get(from).start(), tokens.get(to - 1).end()).text();
  }

  private int lineEnd(int index) {
    int end = index + 1;
    while (end < tokens.size() && isOnSameLine(end)) {
      end++;
    }
    return end;
  }

  private void addInsertions(int index) {
    if (isNumber(index - 1)
        && index < tokens.size()
        && tokens.get(index - 1).end() == tokens.get(index).start()) {
      repairs.add(insertion(index, "*"));
    }
    boolean isBeforeUnknown = index < tokens.size() && vocabulary.isUnknownName(tokens.get(index));
    boolean isAfterUnknown = vocabulary.isUnknownName(tokens.get(index - 1));
    for (String words : OFTEN_MISSING) {
      // A rule from an import is unknown too, and `then` often follows one.
      boolean isDoubtful = isBeforeUnknown || (isAfterUnknown && !words.equals("then"));
      if (!isDoubtful || !JOINING.contains(words)) {
        repairs.add(insertion(index, words));
      }
    }
  }

  private Repair insertion(int index, String words) {
    String message =
        switch (words) {
          case "," -> "a comma is missing";
          case "until at goal" -> "this line does not say when to stop";
          case "}", ")" ->
              Repair.opener(tokens, index)
                  .map(
                      opener ->
                          "the "
                              + opener.quoted()
                              + " on line "
                              + opener.origin(source).line()
                              + " is never closed")
                  .orElse("");
          default -> "`" + words + "` is missing";
        };
    String advice =
        Repair.LEADING.contains(words)
            ? "begin with `" + words + "`"
            : "add `" + words + "` after " + tokens.get(index - 1).quoted();
    return new Repair(Repair.Kind.GUESS, index, index, words, message, advice);
  }

  private void addRemoval(int index) {
    Token token = tokens.get(index);
    if (token.is("(") && is(index + 1, ")")) {
      repairs.add(
          new Repair(
              Repair.Kind.GUESS,
              index,
              index + 2,
              "",
              "a name needs no `()` after it",
              "remove them"));
    } else if (isExtra(index)) {
      repairs.add(
          new Repair(
              Repair.Kind.GUESS,
              index,
              index + 1,
              "",
              token.quoted() + " does not belong here",
              "remove it"));
    }
  }

  private boolean isExtra(int index) {
    Token token = tokens.get(index);
    if (token.is(",")) {
      // Without its comma, the first of two titles for one row would pass as a column's.
      return !(is(index + 2, "->") && !is(index + 1, "otherwise") && isOnSameLine(index + 1));
    }
    boolean isFullStop = token.is(".") && !isNumber(index + 1);
    return vocabulary.isUnknownName(token)
        || (index == error
            && (isFullStop || OFTEN_EXTRA.contains(token.text()) || is(index - 1, token.text())));
  }

  private boolean is(int index, String word) {
    return index >= 0 && index < tokens.size() && tokens.get(index).is(word);
  }

  private boolean isNumber(int index) {
    return index >= 0 && index < tokens.size() && tokens.get(index).kind() == Token.Kind.NUMBER;
  }

  private boolean isOnSameLine(int index) {
    return !Token.beginsLine(tokens, index, source);
  }
}
