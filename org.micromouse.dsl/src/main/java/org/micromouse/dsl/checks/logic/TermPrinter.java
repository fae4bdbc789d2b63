package org.micromouse.dsl.checks.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Terms as a message shows them. */
final class TermPrinter {
  /** Deeper arithmetic is cut short: nobody would read it. */
  private static final int DEPTH = 3;

  private TermPrinter() {}

  /** Such as "moves is 10". The words of a flag are a sentence, such as "the maze is explored". */
  static String equation(Term term, long value) {
    if (term instanceof Term.Unknown flag && flag.words.contains(" is ")) {
      return value == 1
          ? flag.words
          : flag.words.replace(" is ", " is not ").replace("not unvisited", "visited");
    }
    LinearSum linear = LinearSum.of(term);
    return side(linear, 1, 0, DEPTH) + " is " + side(linear, -1, value, DEPTH);
  }

  /** The parts whose factors have this sign, plus a constant. */
  private static String side(LinearSum linear, int sign, long constant, int depth) {
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < linear.parts.length; i++) {
      long factor = linear.factors[i] * sign;
      if (factor > 0) {
        parts.add((factor == 1 ? "" : factor + " * ") + words(linear.parts[i], depth));
      }
    }
    if (constant != 0 || parts.isEmpty()) {
      parts.add(Long.toString(constant));
    }
    return String.join(" + ", parts).replace("+ -", "- ");
  }

  private static String words(Term term, int depth) {
    if (term instanceof Term.Unknown unknown) {
      return unknown.words;
    }
    if (term instanceof Term.Free free) {
      return free.variable.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
    if (term.range().isPoint()) {
      return Long.toString(term.range().low());
    }
    if (depth == 0) {
      return "...";
    }
    if (term instanceof Term.Magnitude magnitude) {
      return "abs(" + words(magnitude.operand, depth - 1) + ")";
    }
    if (term instanceof Term.Operation operation) {
      return words(operation, depth - 1);
    }
    LinearSum linear = LinearSum.of(term);
    String added = side(linear, 1, linear.constant, depth - 1);
    String taken = side(linear, -1, 0, depth - 1).replace(" + ", " - ");
    return "(" + added + (taken.equals("0") ? "" : " - " + taken) + ")";
  }

  private static String words(Term.Operation operation, int depth) {
    String pattern =
        switch (operation.operator) {
          case ADD -> "(%s + %s)";
          case SUBTRACT -> "(%s - %s)";
          case MULTIPLY -> "(%s * %s)";
          case DIVIDE -> "(%s / %s)";
          case REMAINDER -> "(%s %% %s)";
          case MIN -> "min(%s, %s)";
          case MAX -> "max(%s, %s)";
        };
    return String.format(
        Locale.ROOT, pattern, words(operation.left, depth), words(operation.right, depth));
  }
}
