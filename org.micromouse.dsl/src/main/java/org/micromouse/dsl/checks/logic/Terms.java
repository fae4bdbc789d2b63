package org.micromouse.dsl.checks.logic;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.micromouse.dsl.plan.Num.Operator;

/** Makes terms, each once, and folds what their ranges already settle. */
public final class Terms {
  private final Map<Variable, Term> variables = new EnumMap<>(Variable.class);
  private final Map<Object, Term> made = new HashMap<>();

  public Terms(VariableRanges everything) {
    for (Variable variable : Variable.ALL) {
      Range range = everything.range(variable);
      Term term =
          range.isPoint()
              ? constant(range.low())
              : keep(variable, new Term.Free(made.size(), variable, range));
      variables.put(variable, term);
    }
  }

  public Term variable(Variable variable) {
    return Objects.requireNonNull(variables.get(variable));
  }

  public Term constant(long value) {
    return sum(LinearSum.of(value));
  }

  /**
   * The run-time value that a message would call by these words. A contour that hides a built-in
   * word is told from it by its range.
   *
   * @param group from 0 to 7; diagrams stay small if the values that conditions join share one
   */
  public Term unknown(String words, int group, Range range) {
    List<Object> key = List.of(words, range.low(), range.high());
    Term known = made.get(key);
    return known != null ? known : keep(key, new Term.Unknown(made.size(), words, group, range));
  }

  public Term plus(Term term, int amount) {
    return amount == 0 ? term : apply(Operator.ADD, term, constant(amount));
  }

  public Term abs(Term operand) {
    if (operand.range().low() >= 0) {
      return operand;
    }
    if (operand.range().high() <= 0) {
      return apply(Operator.SUBTRACT, constant(0), operand);
    }
    Term known = made.get(operand);
    return known != null ? known : keep(operand, new Term.Magnitude(made.size(), operand));
  }

  /** The language's arithmetic, which wraps. */
  public Term apply(Operator operator, Term left, Term right) {
    Range exact = left.range().apply(operator, right.range());
    if (exact.isPoint()) {
      return constant(exact.wrapped().low());
    }
    if (Range.INT.contains(exact)) {
      if (operator == Operator.ADD || operator == Operator.SUBTRACT) {
        return sum(LinearSum.of(left).plus(operator == Operator.ADD ? 1 : -1, LinearSum.of(right)));
      }
      if (operator == Operator.MULTIPLY && left.range().isPoint()) {
        return sum(LinearSum.of(0).plus(left.range().low(), LinearSum.of(right)));
      }
      if (operator == Operator.MULTIPLY && right.range().isPoint()) {
        return apply(operator, right, left);
      }
    }
    if (operator == Operator.MIN || operator == Operator.MAX) {
      Range gap = LinearSum.of(left).plus(-1, LinearSum.of(right)).range();
      if (gap.high() <= 0 || gap.low() >= 0) {
        return (gap.high() <= 0) == (operator == Operator.MIN) ? left : right;
      }
    }
    List<Object> key = List.of(operator, left, right);
    Term known = made.get(key);
    return known != null
        ? known
        : keep(key, new Term.Operation(made.size(), operator, left, right, exact.wrapped()));
  }

  Term sum(LinearSum linear) {
    if (linear.constant == 0 && linear.parts.length == 1 && linear.factors[0] == 1) {
      return linear.parts[0];
    }
    Term known = made.get(linear);
    return known != null ? known : keep(linear, new Term.Sum(made.size(), linear));
  }

  private Term keep(Object key, Term term) {
    made.put(key, term);
    return term;
  }
}
