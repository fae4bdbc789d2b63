package org.micromouse.dsl.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.limits.Limits;

/** Finds the token at which a text gets too deep for a parser that calls itself. */
final class NestingCheck {
  private static final Set<String> OPERATORS = Set.of("+", "-", "*", "/", "%", "and", "or");

  /** The other keywords that can stand in the middle of an expression. */
  private static final Set<String> WITHIN_EXPRESSION =
      Set.of("at", "in", "to", "is", "==", "!=", "<", "<=", ">", ">=");

  private final Keywords keywords;
  private final Deque<Level> outer = new ArrayDeque<>();
  private Level level = new Level(0);
  private boolean followsOtherwise;

  /** What lies between a bracket and its partner. */
  private static final class Level {
    final int depth;
    int links;
    int prefixes;
    int operators;
    int mostOperators;

    Level(int depth) {
      this.depth = depth;
    }
  }

  NestingCheck(Keywords keywords) {
    this.keywords = keywords;
  }

  /** Whether the tokens keep to the limits; reports the first that does not. */
  boolean passes(List<Token> tokens, SourceText source, Reporter reporter) {
    Token previous = null;
    for (Token token : tokens) {
      count(token, previous != null && previous.is("-"));
      previous = token;
      if (level.depth + level.links + level.prefixes > Limits.NESTING) {
        reporter.report(
            Code.LIMIT,
            token.origin(source),
            "this is nested more than " + Limits.NESTING + " deep",
            "close what is left open, or give the inner part a name of its own");
        return false;
      } else if (level.operators > Limits.OPERATORS) {
        reporter.report(
            Code.LIMIT,
            token.origin(source),
            "this expression has more than " + Limits.OPERATORS + " operators",
            "name a part of it with `const` or `region`, or divide it among several branches");
        return false;
      }
    }
    return true;
  }

  private void count(Token token, boolean followsMinus) {
    if (token.is("when") && followsOtherwise) {
      // Each link of such a chain lies inside the one before it.
      level.links++;
    } else if (token.is("when")) {
      level.links = 0;
    }
    followsOtherwise = token.is("otherwise");
    if (token.is("(") || token.is("{")) {
      outer.push(level);
      level = new Level(level.depth + level.links + level.prefixes + 1);
    } else if (token.is(")") || token.is("}")) {
      close();
    } else if (token.is("not") || token.is("around") || (token.is("-") && followsMinus)) {
      level.prefixes++;
    } else if (OPERATORS.contains(token.text())) {
      level.prefixes = 0;
      level.operators++;
    } else if (token.kind() != Token.Kind.NUMBER
        && !keywords.canBeName(token)
        && !WITHIN_EXPRESSION.contains(token.text())) {
      level.mostOperators = Math.max(level.mostOperators, level.operators);
      level.prefixes = 0;
      level.operators = 0;
    }
  }

  private void close() {
    if (!outer.isEmpty()) {
      int operators = Math.max(level.mostOperators, level.operators);
      level = outer.pop();
      level.operators += operators;
    }
  }
}
