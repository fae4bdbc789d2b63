package org.micromouse.dsl.checks.logic;

import org.micromouse.dsl.plan.Num.Operator;
import org.micromouse.runtime.grid.Numbers;

/** The whole numbers from low to high. Its arithmetic is exact on single numbers. */
public record Range(long low, long high) {
  /** Every number of the language. */
  public static final Range INT = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);

  public static Range of(long value) {
    return new Range(value, value);
  }

  public boolean isEmpty() {
    return low > high;
  }

  public boolean isPoint() {
    return low == high;
  }

  public boolean contains(long value) {
    return low <= value && value <= high;
  }

  public boolean contains(Range other) {
    return low <= other.low && other.high <= high;
  }

  public Range intersect(Range other) {
    return new Range(Math.max(low, other.low), Math.min(high, other.high));
  }

  public long nearest(long value) {
    return Math.max(low, Math.min(high, value));
  }

  /** What 32 bits make of these numbers. */
  public Range wrapped() {
    if (INT.contains(this)) {
      return this;
    }
    int lowBits = (int) low;
    return isPoint() ? of(lowBits) : INT;
  }

  public Range abs() {
    return new Range(Math.abs(nearest(0)), Math.max(-low, high));
  }

  /** Holds every true result, before wrapping, for operands that fit 32 bits. */
  public Range apply(Operator operator, Range right) {
    return switch (operator) {
      case ADD -> new Range(low + right.low, high + right.high);
      case SUBTRACT -> new Range(low - right.high, high - right.low);
      case MULTIPLY -> times(right.low).hull(times(right.high));
      case DIVIDE -> quotient(right);
      case REMAINDER -> remainder(right);
      case MIN -> new Range(Math.min(low, right.low), Math.min(high, right.high));
      case MAX -> new Range(Math.max(low, right.low), Math.max(high, right.high));
    };
  }

  /** The numbers whose product with a factor, not zero, is one of these. */
  Range factorsOf(long factor) {
    return factor < 0
        ? new Range(-high, -low).factorsOf(-factor)
        : new Range(-Math.floorDiv(-low, factor), Math.floorDiv(high, factor));
  }

  Range times(long factor) {
    return between(low * factor, high * factor);
  }

  /** The extremes come from the divisor's ends and from its values next to zero. */
  private Range quotient(Range divisor) {
    return over(divisor.low)
        .hull(over(divisor.high))
        .hull(over(divisor.nearest(-1)))
        .hull(over(divisor.nearest(0)))
        .hull(over(divisor.nearest(1)));
  }

  private Range over(long divisor) {
    return divisor == 0 ? of(0) : between(low / divisor, high / divisor);
  }

  private Range remainder(Range divisor) {
    if (divisor.isPoint() && over(divisor.low).isPoint()) {
      int by = (int) divisor.low;
      return new Range(Numbers.remainder((int) low, by), Numbers.remainder((int) high, by));
    }
    long most = Math.max(0, divisor.abs().high - 1);
    return hull(of(0)).intersect(new Range(-most, most));
  }

  public Range hull(Range other) {
    return new Range(Math.min(low, other.low), Math.max(high, other.high));
  }

  private static Range between(long one, long other) {
    return new Range(Math.min(one, other), Math.max(one, other));
  }
}
