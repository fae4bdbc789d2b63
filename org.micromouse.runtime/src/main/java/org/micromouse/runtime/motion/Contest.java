package org.micromouse.runtime.motion;

import java.util.Arrays;
import java.util.function.ToIntFunction;

/** The rules of a contest: a value for each {@link ContestRule}. */
public final class Contest {
  private static final ContestRule[] RULES = ContestRule.values();

  private final int[] values;

  /** Takes the values in the order of {@link ContestRule}, and refuses any out of range. */
  public Contest(int... values) {
    this.values = Quantity.checked(RULES, values);
  }

  public static Contest of(ToIntFunction<ContestRule> rules) {
    return new Contest(Arrays.stream(RULES).mapToInt(rules).toArray());
  }

  @SuppressWarnings("EnumOrdinal")
  public int get(ContestRule rule) {
    return values[rule.ordinal()];
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Contest contest && Arrays.equals(values, contest.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return "contest " + Arrays.toString(values);
  }
}
