package org.micromouse.dsl.checks.logic;

import java.util.Arrays;
import java.util.List;
import org.micromouse.dsl.plan.Num.Operator;

/** A number that depends on the situation. {@link Terms} makes equal ones the same object. */
public abstract sealed class Term {
  /** A rank is a tier and then an id. Fixed terms have tier 0, and each run-time group its own. */
  private static final int ID_BITS = 26;

  private final int variables;
  private final int rank;
  private final Range range;
  private final List<Term> parts;
  private final double bulk;

  private Term(int ownRank, int ownVariables, Range range, List<Term> parts, double bulk) {
    int all = ownVariables;
    int tier = 0;
    for (Term part : parts) {
      all |= part.variables;
      tier = Math.max(tier, part.rank >> ID_BITS);
    }
    this.variables = all;
    this.rank = ownRank | tier << ID_BITS;
    this.range = range;
    this.parts = parts;
    this.bulk = bulk;
  }

  /** Holds every value that the term can take. */
  public Range range() {
    return range;
  }

  /** Whether size, start, goal, cell and heading settle its value. */
  public boolean isFixed() {
    return rank >> ID_BITS == 0;
  }

  /** Whether it is one value as it is read, with no arithmetic. */
  public boolean isPlain() {
    return parts.isEmpty();
  }

  /** The {@link Variable#bit() variables} that it reads. */
  int variables() {
    return variables;
  }

  List<Term> parts() {
    return parts;
  }

  /** Whether nothing in it would wrap, even if each {@code min} gave its greater operand. */
  boolean isSmall() {
    return bulk <= Integer.MAX_VALUE;
  }

  /** Tells terms apart and orders them, the fixed ones first. */
  int rank() {
    return rank;
  }

  /** Holds every value that the term takes in a box, and no other if that is one situation. */
  abstract Range over(VariableRanges box, Budget budget);

  /** A {@link Variable}. */
  static final class Free extends Term {
    final Variable variable;

    Free(int id, Variable variable, Range range) {
      super(id, variable.bit(), range, List.of(), (double) range.abs().high());
      this.variable = variable;
    }

    @Override
    Range over(VariableRanges box, Budget budget) {
      return box.range(variable);
    }
  }

  /** A run-time value, of which only the range is known. */
  static final class Unknown extends Term {
    final String words;

    Unknown(int id, String words, int group, Range range) {
      super(id | (group + 1) << ID_BITS, 0, range, List.of(), (double) range.abs().high());
      this.words = words;
    }

    @Override
    Range over(VariableRanges box, Budget budget) {
      return range();
    }
  }

  /** A sum that does not wrap. */
  static final class Sum extends Term {
    final LinearSum linear;

    Sum(int id, LinearSum linear) {
      super(id, 0, linear.range(), Arrays.asList(linear.parts), bulk(linear));
      this.linear = linear;
    }

    private static double bulk(LinearSum linear) {
      double bulk = Math.abs((double) linear.constant);
      for (int i = 0; i < linear.parts.length; i++) {
        bulk += Math.abs((double) linear.factors[i]) * linear.parts[i].bulk;
      }
      return bulk;
    }

    @Override
    Range over(VariableRanges box, Budget budget) {
      return linear.over(box, budget);
    }
  }

  /** Any other arithmetic on two numbers. */
  static final class Operation extends Term {
    final Operator operator;
    final Term left;
    final Term right;

    Operation(int id, Operator operator, Term left, Term right, Range range) {
      super(id, 0, range, List.of(left, right), bulk(operator, left.bulk, right.bulk));
      this.operator = operator;
      this.left = left;
      this.right = right;
    }

    private static double bulk(Operator operator, double left, double right) {
      return switch (operator) {
        case ADD, SUBTRACT -> left + right;
        case MULTIPLY -> Math.max(1, left) * Math.max(1, right);
        case DIVIDE, REMAINDER, MIN, MAX -> Math.max(left, right);
      };
    }

    @Override
    Range over(VariableRanges box, Budget budget) {
      budget.spend(1);
      return left.over(box, budget).apply(operator, right.over(box, budget)).wrapped();
    }
  }

  /** An absolute value. */
  static final class Magnitude extends Term {
    final Term operand;

    Magnitude(int id, Term operand) {
      super(id, 0, operand.range.abs().wrapped(), List.of(operand), operand.bulk);
      this.operand = operand;
    }

    @Override
    Range over(VariableRanges box, Budget budget) {
      return operand.over(box, budget).abs().wrapped();
    }
  }
}
