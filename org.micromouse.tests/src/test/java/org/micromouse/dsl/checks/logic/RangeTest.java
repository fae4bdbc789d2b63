package org.micromouse.dsl.checks.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Num;

class RangeTest {
  private static final long[] ANCHORS = {
    0, 0, 0, 46_341, Integer.MAX_VALUE - 12, Integer.MIN_VALUE + 6
  };

  @Test
  void holdsEveryResultOfTheLanguagesArithmeticAndIsExactOnSingleNumbers() {
    var random = new Random(1);
    for (int round = 0; round < 2_000; round++) {
      var left = range(random);
      var right = range(random);
      for (var operator : Num.Operator.values()) {
        var results = left.apply(operator, right).wrapped();
        for (long a = left.low(); a <= left.high(); a++) {
          for (long b = right.low(); b <= right.high(); b++) {
            int expected = Evaluator.apply(operator, (int) a, (int) b);
            var single = Range.of(a).apply(operator, Range.of(b)).wrapped();
            if (!results.contains(expected) || !single.equals(Range.of(expected))) {
              throw new AssertionError(left + " " + operator + " " + right + " at " + a + ", " + b);
            }
          }
        }
      }
    }
  }

  @Test
  void findsTheNumbersWhoseMultiplesItHolds() {
    assertThat(new Range(-7, 7).factorsOf(3)).isEqualTo(new Range(-2, 2));
    assertThat(new Range(4, 9).factorsOf(-3)).isEqualTo(new Range(-3, -2));
    assertThat(new Range(4, 5).factorsOf(3).isEmpty()).isTrue();
  }

  private static Range range(Random random) {
    long low = ANCHORS[random.nextInt(ANCHORS.length)] + random.nextInt(13) - 6;
    return new Range(low, low + random.nextInt(7));
  }
}
