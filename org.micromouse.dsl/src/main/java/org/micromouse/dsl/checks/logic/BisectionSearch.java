package org.micromouse.dsl.checks.logic;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.plan.Num.Operator;

/**
 * The search for mazes of any layout. It halves the ranges of the variables until interval
 * arithmetic settles each bound. Where there are too many values for that, it first takes each
 * {@code min}, {@code max} and {@code abs} case by case, so that sums cancel: two neighbours'
 * distances to any cell then differ by a constant.
 */
final class BisectionSearch {
  /** Up to so many situations, halving alone is quick. */
  private static final int FEW = 64;

  private static final int STEPS_PER_REWRITE = 8;

  private final Terms terms;
  private final Budget budget;

  BisectionSearch(Terms terms, Budget budget) {
    this.terms = terms;
    this.budget = budget;
  }

  /** A part of the box in which all the bounds hold throughout, or null. */
  @Nullable VariableRanges solve(VariableRanges box, Map<Term, Range> bounds) {
    budget.spend(1);
    Map<Term, Range> open = new LinkedHashMap<>();
    int variables = 0;
    for (Map.Entry<Term, Range> bound : bounds.entrySet()) {
      Range values = bound.getKey().over(box, budget);
      if (values.intersect(bound.getValue()).isEmpty()) {
        return null;
      }
      if (!bound.getValue().contains(values)) {
        open.put(bound.getKey(), bound.getValue());
        variables |= bound.getKey().variables();
      }
    }
    if (open.isEmpty()) {
      return box;
    }
    if (box.size(variables) > FEW) {
      Fork fork =
          open.keySet().stream().allMatch(Term::isSmall) ? innermostFork(open.keySet()) : null;
      if (fork != null) {
        VariableRanges found =
            solve(box, open, fork, fork.whenNegative, new Range(Long.MIN_VALUE, -1));
        return found != null
            ? found
            : solve(box, open, fork, fork.otherwise, new Range(0, Long.MAX_VALUE));
      }
    }
    Variable variable = box.widest(open.keySet().iterator().next().variables());
    Range range = box.range(variable);
    long middle = (range.low() + range.high()) / 2;
    VariableRanges found = solve(box.with(variable, new Range(range.low(), middle)), open);
    return found != null
        ? found
        : solve(box.with(variable, new Range(middle + 1, range.high())), open);
  }

  /** Solves the case in which a fork's test lies in a range, and the fork so has one value. */
  private @Nullable VariableRanges solve(
      VariableRanges box, Map<Term, Range> bounds, Fork fork, LinearSum value, Range test) {
    if (fork.test.over(box, budget).intersect(test).isEmpty()) {
      return null;
    }
    Map<Term, Range> rewritten = new LinkedHashMap<>();
    VariableRanges narrowed = require(fork.test, test, box, rewritten);
    Map<Term, LinearSum> done = new HashMap<>(Map.of(fork.term, value));
    for (Map.Entry<Term, Range> bound : bounds.entrySet()) {
      if (narrowed != null) {
        narrowed = require(rewrite(bound.getKey(), done), bound.getValue(), narrowed, rewritten);
      }
    }
    return narrowed == null ? null : solve(narrowed, rewritten);
  }

  /** Adds a bound, or narrows the box by it; null if it cannot hold. */
  private @Nullable VariableRanges require(
      LinearSum sum, Range range, VariableRanges box, Map<Term, Range> bounds) {
    Range values = sum.range().intersect(range);
    if (values.isEmpty() || sum.parts.length == 0) {
      return values.isEmpty() ? null : box;
    }
    Term shape = terms.sum(sum.shape());
    Range multiples = new Range(values.low() - sum.constant, values.high() - sum.constant);
    Range allowed = multiples.factorsOf(sum.scale());
    if (shape instanceof Term.Free free) {
      return box.narrowed(free.variable, allowed);
    }
    return bounds.merge(shape, allowed, Range::intersect).isEmpty() ? null : box;
  }

  private LinearSum rewrite(Term term, Map<Term, LinearSum> done) {
    LinearSum result = done.get(term);
    if (result != null) {
      return result;
    }
    budget.spend(STEPS_PER_REWRITE);
    if (term instanceof Term.Sum sum) {
      result = LinearSum.of(sum.linear.constant);
      for (int i = 0; i < sum.linear.parts.length; i++) {
        result = result.plus(sum.linear.factors[i], rewrite(sum.linear.parts[i], done));
      }
    } else if (term instanceof Term.Operation operation) {
      Term left = terms.sum(rewrite(operation.left, done));
      Term right = terms.sum(rewrite(operation.right, done));
      result = LinearSum.of(terms.apply(operation.operator, left, right));
    } else if (term instanceof Term.Magnitude magnitude) {
      result = LinearSum.of(terms.abs(terms.sum(rewrite(magnitude.operand, done))));
    } else {
      result = LinearSum.of(term);
    }
    done.put(term, result);
    return result;
  }

  private @Nullable Fork innermostFork(Collection<Term> among) {
    for (Term term : among) {
      budget.spend(1);
      Fork inner = innermostFork(term.parts());
      Fork fork = inner != null ? inner : fork(term);
      if (fork != null) {
        return fork;
      }
    }
    return null;
  }

  private static @Nullable Fork fork(Term term) {
    if (term instanceof Term.Magnitude magnitude) {
      LinearSum operand = LinearSum.of(magnitude.operand);
      return new Fork(term, operand, LinearSum.of(0).plus(-1, operand), operand);
    }
    if (term instanceof Term.Operation operation) {
      LinearSum left = LinearSum.of(operation.left);
      LinearSum right = LinearSum.of(operation.right);
      if (operation.operator == Operator.MIN) {
        return new Fork(term, left.plus(-1, right), left, right);
      } else if (operation.operator == Operator.MAX) {
        return new Fork(term, left.plus(-1, right), right, left);
      }
    }
    return null;
  }

  /** A term that equals one sum or another, by the sign of a third. */
  private record Fork(Term term, LinearSum test, LinearSum whenNegative, LinearSum otherwise) {}
}
