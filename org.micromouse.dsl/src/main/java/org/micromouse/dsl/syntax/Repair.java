package org.micromouse.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.plan.Origin;

/**
 * A guess at what a writer meant: other words in place of some tokens.
 *
 * @param from the index of the first token replaced
 * @param to the index after the last; the same as {@code from} for an insertion, which is never
 *     before the first token
 */
record Repair(Kind kind, int from, int to, String words, String message, String advice) {
  /** The insertions that belong to what follows them. */
  static final Set<String> LEADING = Set.of("when", "prefer", "rule");

  /** How sure a guess is, and whether it holds for other places too. */
  enum Kind {
    /** A name that the language cannot have; every use of it counts as the same mistake. */
    RENAMING,
    /** A word or sign that is close to the right one. */
    CORRECTION,
    /** A token too few or too many, which only the tokens after it can confirm. */
    GUESS
  }

  List<Token> applyTo(List<Token> tokens) {
    int start = from < to ? tokens.get(from).start() : tokens.get(from - 1).end();
    int end = from < to ? tokens.get(to - 1).end() : start;
    List<Token> repaired = new ArrayList<>(tokens.subList(0, from));
    for (Token added : Token.scan(words, Integer.MAX_VALUE)) {
      repaired.add(new Token(added.kind(), added.text(), start, end));
    }
    repaired.addAll(tokens.subList(to, tokens.size()));
    return repaired;
  }

  /** What is replaced; for an insertion, its neighbour on the same line. */
  Origin origin(List<Token> tokens, SourceText source) {
    if (from < to) {
      return source.origin(tokens.get(from).start(), tokens.get(to - 1).end());
    }
    return tokens.get(endsLine(tokens, source) ? from - 1 : from).origin(source);
  }

  Repair withWords(String other) {
    return new Repair(kind, from, to, other, message, advice);
  }

  String title() {
    if (words.isEmpty()) {
      return "Remove it";
    }
    return (from == to ? "Insert `" : "Change to `") + words + "`";
  }

  Edit edit(List<Token> tokens, SourceText source) {
    String text = source.text();
    if (from == to) {
      return insertion(tokens, source);
    } else if (words.isEmpty()) {
      return Fixes.removal(source, origin(tokens, source));
    }
    int start = tokens.get(from).start();
    int end = tokens.get(to - 1).end();
    if (words.equals(",") && from > 0) {
      int previous = tokens.get(from - 1).end();
      start = text.substring(previous, start).equals(" ") ? previous : start;
    }
    boolean isName = kind == Kind.RENAMING || words.length() == 1;
    String before = isName || start == 0 || isGap(text.charAt(start - 1)) ? "" : " ";
    String after = isName || end == text.length() || isGap(text.charAt(end)) ? "" : " ";
    return new Edit(start, end - start, before + words + after);
  }

  private Edit insertion(List<Token> tokens, SourceText source) {
    boolean clings = words.equals(",") || words.equals(")");
    if (!clings && !endsLine(tokens, source)) {
      int start = tokens.get(from).start();
      return new Edit(start, 0, (isGap(source.text().charAt(start - 1)) ? "" : " ") + words + " ");
    }
    int end = tokens.get(from - 1).end();
    Optional<Token> opener = words.equals("}") ? opener(tokens, from) : Optional.empty();
    if (opener.isPresent() && opener.get().start() < source.lineStart(end)) {
      int lineEnd = source.lineEnd(end);
      int at = source.text().substring(end, lineEnd).contains("/*") ? end : lineEnd;
      return new Edit(at, 0, source.lineBreak() + source.indent(opener.get().start()) + words);
    }
    return new Edit(end, 0, clings ? words : " " + words);
  }

  /** The innermost bracket that is open before a token. */
  static Optional<Token> opener(List<Token> tokens, int index) {
    int closed = 0;
    for (int i = index - 1; i >= 0; i--) {
      Token token = tokens.get(i);
      if (token.is(")") || token.is("}")) {
        closed++;
      } else if ((token.is("(") || token.is("{")) && closed-- == 0) {
        return Optional.of(token);
      }
    }
    return Optional.empty();
  }

  /** Whether an insertion between two lines goes at the end of the first. */
  private boolean endsLine(List<Token> tokens, SourceText source) {
    return from == tokens.size()
        || (!LEADING.contains(words) && Token.beginsLine(tokens, from, source));
  }

  private static boolean isGap(char c) {
    return Character.isWhitespace(c) || c == '(' || c == '\ufeff';
  }
}
