package org.micromouse.dsl.ide.completion;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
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
record Wanted(List<Kind> kinds, Need has) {
  private static final List<Kind> NUMBER = List.of(Kind.NUMBER, Kind.FUNCTION);
  private static final List<Kind> CELLS = List.of(Kind.CELLS);
  private static final List<Kind> CONDITION =
      List.of(
          Kind.SIDE,
          Kind.COMPASS,
          Kind.CONDITION,
          Kind.CELLS,
          Kind.AXIS,
          Kind.NUMBER,
          Kind.FUNCTION);
  private static final Wanted PLAIN_NUMBER = new Wanted(NUMBER, Need.NOTHING);
  private static final Set<String> BEFORE_CELLS = Set.of("to", "at", "in", "around");
  private static final Set<String> BEFORE_NUMBER =
      Set.of("+", "-", "*", "/", "%", "<", "<=", ">", ">=");
  private static final Set<String> EQUALITIES = Set.of("is", "==", "!=");

  /** After the tokens of a declaration or of a line in a block. */
  static Wanted after(List<Token> tokens) {
    Deque<Wanted> outer = new ArrayDeque<>();
    Wanted clause = PLAIN_NUMBER;
    Wanted next = clause;
    for (int index = 0; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      if (token.is("(")) {
        outer.push(clause);
        clause = next.inBrackets(word(tokens, index - 1));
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
  private static Wanted key(Kind kind) {
    return new Wanted(List.of(kind), Need.WAY);
  }

  boolean isCondition() {
    return kinds.equals(CONDITION);
  }

  /** Lower is better; negative if the value does not fit. */
  int rank(Symbol value) {
    if (value.builtin().isEmpty()) {
      Need need =
          switch (value.style()) {
            case CONTOUR -> Need.MOUSE;
            case REGION -> Need.LAYOUT;
            default -> Need.NOTHING;
          };
      return rank(value.style() == Style.REGION ? Kind.CELLS : Kind.NUMBER, need);
    }
    Builtin word = value.builtin().get();
    return rank(word == Builtin.OFFERS ? Kind.CONDITION : word.kind(), word.need());
  }

  private int rank(Kind kind, Need need) {
    return has.compareTo(need) >= 0 ? kinds.indexOf(kind) : -1;
  }

  private Wanted begunBy(String word, String previous) {
    return switch (word) {
      case "prefer" -> new Wanted(CONDITION, Need.WAY);
      case "lowest", "highest" -> new Wanted(NUMBER, Need.WAY);
      case "when" -> new Wanted(CONDITION, Need.OFFER);
      case "until" -> new Wanted(CONDITION, Need.MOUSE);
      case "const" -> new Wanted(NUMBER, Need.LAYOUT);
      case "region" -> new Wanted(CELLS, Need.LAYOUT);
      case "contour", "go" -> new Wanted(CELLS, Need.MOUSE);
      case "sprint" -> previous.isEmpty() ? new Wanted(CELLS, Need.MOUSE) : this;
      case "with", "seed", "ram" -> PLAIN_NUMBER;
      case "by" -> previous.equals("split") ? key(Kind.AXIS) : this;
      case "offered" -> key(Kind.SIDE);
      default -> this;
    };
  }

  private Wanted inBrackets(String function) {
    return switch (function) {
      case "manhattan" -> new Wanted(CELLS, Need.LAYOUT);
      case "min", "max", "abs" -> new Wanted(NUMBER, has);
      case "offers" -> new Wanted(CONDITION, Need.WAY);
      default -> kinds.equals(CELLS) ? new Wanted(NUMBER, atMost(Need.LAYOUT)) : this;
    };
  }

  private Wanted operandAfter(List<Token> tokens, int index) {
    int operator = word(tokens, index).equals("not") ? index - 1 : index;
    String word = word(tokens, index);
    if (word.equals("heading") && !isCondition()) {
      return key(Kind.COMPASS);
    } else if (BEFORE_CELLS.contains(word)) {
      return new Wanted(CELLS, word.equals("around") ? atMost(Need.LAYOUT) : has);
    } else if (EQUALITIES.contains(word(tokens, operator))) {
      return comparedWith(tokens, operator);
    }
    return BEFORE_NUMBER.contains(word) ? new Wanted(NUMBER, has) : this;
  }

  private Wanted comparedWith(List<Token> tokens, int operator) {
    String operand = word(tokens, operator - 1);
    if (operand.equals("heading")) {
      return key(Kind.COMPASS);
    } else if (operand.equals("quadrant") || word(tokens, operator - 2).equals("around")) {
      return key(Kind.QUADRANT);
    }
    return new Wanted(NUMBER, has);
  }

  private Need atMost(Need most) {
    return has.compareTo(most) < 0 ? has : most;
  }

  private static String word(List<Token> tokens, int index) {
    return index < 0 ? "" : tokens.get(index).text();
  }
}
