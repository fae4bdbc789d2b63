package org.micromouse.dsl.checks.logic;

import com.google.common.math.LongMath;
import java.util.Arrays;

/** A constant plus multiples of terms that are not sums themselves, in order of rank. */
final class LinearSum {
  final long constant;
  final Term[] parts;
  final long[] factors;

  private LinearSum(long constant, Term[] parts, long[] factors) {
    this.constant = constant;
    this.parts = parts;
    this.factors = factors;
  }

  static LinearSum of(long constant) {
    return new LinearSum(constant, new Term[0], new long[0]);
  }

  static LinearSum of(Term term) {
    return term instanceof Term.Sum sum
        ? sum.linear
        : new LinearSum(0, new Term[] {term}, new long[] {1});
  }

  /** This plus a multiple of another. */
  LinearSum plus(long times, LinearSum other) {
    Term[] merged = new Term[parts.length + other.parts.length];
    long[] weights = new long[merged.length];
    int count = 0;
    int mine = 0;
    int theirs = 0;
    while (mine < parts.length || theirs < other.parts.length) {
      int order = Integer.compare(rank(mine), other.rank(theirs));
      merged[count] = order <= 0 ? parts[mine] : other.parts[theirs];
      long fromMine = order <= 0 ? factors[mine++] : 0;
      long fromTheirs = order >= 0 ? other.factors[theirs++] : 0;
      weights[count] = fromMine + times * fromTheirs;
      count += weights[count] == 0 ? 0 : 1;
    }
    return new LinearSum(
        constant + times * other.constant,
        Arrays.copyOf(merged, count),
        Arrays.copyOf(weights, count));
  }

  /** The greatest common divisor of the factors, with the sign of the first. */
  long scale() {
    long divisor = 0;
    for (long factor : factors) {
      divisor = LongMath.gcd(divisor, Math.abs(factor));
    }
    return divisor * Long.signum(factors[0]);
  }

  /**
   * What is left without constant and scale: the same for {@code x - y} and {@code 2y - 2x + 1}.
   */
  LinearSum shape() {
    long scale = scale();
    long[] reduced = new long[factors.length];
    for (int i = 0; i < reduced.length; i++) {
      reduced[i] = factors[i] / scale;
    }
    return new LinearSum(0, parts, reduced);
  }

  Range range() {
    Range sum = Range.of(constant);
    for (int i = 0; i < parts.length; i++) {
      sum = add(sum, parts[i].range(), factors[i]);
    }
    return sum;
  }

  Range over(VariableRanges box, Budget budget) {
    budget.spend(parts.length);
    Range sum = Range.of(constant);
    for (int i = 0; i < parts.length; i++) {
      sum = add(sum, parts[i].over(box, budget), factors[i]);
    }
    return sum;
  }

  private static Range add(Range sum, Range part, long factor) {
    Range product = part.times(factor);
    return new Range(sum.low() + product.low(), sum.high() + product.high());
  }

  private int rank(int index) {
    return index < parts.length ? parts[index].rank() : Integer.MAX_VALUE;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof LinearSum linear
        && constant == linear.constant
        && Arrays.equals(parts, linear.parts)
        && Arrays.equals(factors, linear.factors);
  }

  @Override
  public int hashCode() {
    return (Long.hashCode(constant) * 31 + Arrays.hashCode(parts)) * 31 + Arrays.hashCode(factors);
  }
}
