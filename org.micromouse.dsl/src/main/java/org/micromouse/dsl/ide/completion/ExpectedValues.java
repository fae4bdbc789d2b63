package org.micromouse.dsl.ide.completion;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.micromouse.dsl.ide.Symbol;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.dsl.scoping.Builtin.Kind;
import org.micromouse.dsl.scoping.Builtin.Need;
import org.micromouse.dsl.syntax.Token;

/**
 * The values that make sense at the caret. The grammar has one kind of expression, so this is read
 * from the words before it.
 *
 * @param kinds the sorts of value, best first
 * @param has what the value may need
 */
record ExpectedValues(List<Kind> kinds, Need has) {
  private static final List<Kind> NUMBER = List.of(Kind.NUMBER);
  private static final List<Kind> CELLS = List.of(Kind.CELLS);
  private static final List<Kind> CONDITION =
      List.of(Kind.SIDE, Kind.COMPASS, Kind.CONDITION, Kind.CELLS, Kind.AXIS, Kind.NUMBER);
  private static final ExpectedValues PLAIN_NUMBER = new ExpectedValues(NUMBER, Need.NOTHING);
  private static final ExpectedValues ANYTHING = new ExpectedValues(CONDITION, Need.WAY);
  private static final Set<String> BEFORE_RULE = Set.of("by", "then", "->");
  private static final Set<String> BEFORE_CELLS = Set.of("to", "at", "in", "around");
  private static final Set<String> BEFORE_NUMBER =
      Set.of("+", "-", "*", "/", "%", "<", "<=", ">", ">=");
  private static final Set<String> EQUALITIES = Set.of("is", "==", "!=");

  /** After the tokens of a declaration or of a line in a block. */
  static ExpectedValues after(List<Token> tokens, Predicate<String> isContour) {
    Deque<ExpectedValues> outer = new ArrayDeque<>();
    ExpectedValues clause = PLAIN_NUMBER;
    ExpectedValues next = clause;
    for (int index = 0; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      if (token.is("(")) {
        outer.push(clause);
        String function = word(tokens, index - 1);
        boolean isRule =
            index > 1
                && tokens.get(index - 1).kind() == Token.Kind.NAME
                && BEFORE_RULE.contains(word(tokens, index - 2));
        clause =
            isRule ? ANYTHING : next.inBrackets(isContour.test(function) ? "manhattan" : function);
      } else if (token.is(")") && !outer.isEmpty()) {
        clause = outer.pop();
      } else {
        clause = clause.begunBy(token.text(), word(tokens, index - 1));
      }
      next = clause.operandAfter(tokens, index);
    }
    return next;
  }

  /** One of a few built-in words, such as a side. */
  private static ExpectedValues key(Kind kind) {
    return new ExpectedValues(List.of(kind), Need.WAY);
  }

  /** For the condition of a strategy's `when`, where no step receives ways. */
  ExpectedValues withoutStep() {
    return has == Need.OFFER ? new ExpectedValues(kinds, Need.MOUSE) : this;
  }

  boolean isCondition() {
    return kinds.equals(CONDITION);
  }

  /** Lower is better; negative if the value does not fit. */
  int rank(Symbol value) {
    if (value.style() == Style.LET || value.style() == Style.PARAMETER) {
      return kinds.contains(Kind.NUMBER) || kinds.contains(Kind.CELLS) ? 0 : -1;
    } else if (value.builtin().isEmpty()) {
      Need need =
          switch (value.style()) {
            case CONTOUR -> Need.MOUSE;
            case REGION -> Need.LAYOUT;
            default -> Need.NOTHING;
          };
      return rank(value.style() == Style.REGION ? Kind.CELLS : Kind.NUMBER, need);
    }
    Builtin word = value.builtin().get();
    int rank = rank(word.kind(), word.need());
    // Numbers are the last kind, so their functions can follow them.
    return rank >= 0 && word.kind() == Kind.NUMBER && word.arity() > 0 ? rank + 1 : rank;
  }

  private int rank(Kind kind, Need need) {
    return has.compareTo(need) >= 0 ? kinds.indexOf(kind) : -1;
  }

  private ExpectedValues begunBy(String word, String previous) {
    return switch (word) {
      case "prefer" -> ANYTHING;
      case "let" -> previous.isEmpty() ? ANYTHING : this;
      case "lowest", "highest" -> new ExpectedValues(NUMBER, Need.WAY);
      case "when" -> new ExpectedValues(CONDITION, Need.OFFER);
      case "until" -> new ExpectedValues(CONDITION, Need.MOUSE);
      case "const" -> new ExpectedValues(NUMBER, Need.LAYOUT);
      case "region" -> new ExpectedValues(CELLS, Need.LAYOUT);
      case "contour", "go" -> new ExpectedValues(CELLS, Need.MOUSE);
      case "sprint" -> previous.isEmpty() ? new ExpectedValues(CELLS, Need.MOUSE) : this;
      case "with", "seed", "ram" -> PLAIN_NUMBER;
      case "by" -> previous.equals("split") ? key(Kind.AXIS) : this;
      case "offered" -> key(Kind.SIDE);
      default -> this;
    };
  }

  private ExpectedValues inBrackets(String function) {
    return switch (function) {
      case "manhattan" -> new ExpectedValues(CELLS, Need.LAYOUT);
      case "switch" -> PLAIN_NUMBER;
      case "min", "max", "abs" -> new ExpectedValues(NUMBER, has);
      case "offers" -> new ExpectedValues(CONDITION, Need.WAY);
      default -> kinds.equals(CELLS) ? new ExpectedValues(NUMBER, atMost(Need.LAYOUT)) : this;
    };
  }

  private ExpectedValues operandAfter(List<Token> tokens, int index) {
    int operator = word(tokens, index).equals("not") ? index - 1 : index;
    String word = word(tokens, index);
    if (word.equals("heading") && !isCondition()) {
      return key(Kind.COMPASS);
    } else if (BEFORE_CELLS.contains(word)) {
      return new ExpectedValues(CELLS, word.equals("around") ? atMost(Need.LAYOUT) : has);
    } else if (EQUALITIES.contains(word(tokens, operator))) {
      return comparedWith(tokens, operator);
    }
    return BEFORE_NUMBER.contains(word) ? new ExpectedValues(NUMBER, has) : this;
  }

  private ExpectedValues comparedWith(List<Token> tokens, int operator) {
    String operand = word(tokens, operator - 1);
    if (operand.equals("heading")) {
      return key(Kind.COMPASS);
    } else if (operand.equals("quadrant") || word(tokens, operator - 2).equals("around")) {
      return key(Kind.QUADRANT);
    }
    return new ExpectedValues(NUMBER, has);
  }

  private Need atMost(Need most) {
    return has.compareTo(most) < 0 ? has : most;
  }

  private static String word(List<Token> tokens, int index) {
    return index < 0 ? "" : tokens.get(index).text();
  }
}
