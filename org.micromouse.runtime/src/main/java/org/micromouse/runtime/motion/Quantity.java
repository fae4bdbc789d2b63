package org.micromouse.runtime.motion;

/** A named whole number with a unit and a range: a setting of a robot or of a contest. */
public interface Quantity {
  /** The word that the language uses. */
  String word();

  String unit();

  int least();

  int greatest();

  default boolean allows(int value) {
    return value >= least() && value <= greatest();
  }

  /** Such as {@code 50 to 500 mm}. */
  default String range() {
    return (least() + " to " + greatest() + " " + unit()).strip();
  }

  /** Whether it may be left out. It is then 0, even if that is out of range. */
  boolean isOptional();

  /** Checks a value for each quantity, and gives a copy of them. */
  static int[] checked(Quantity[] quantities, int[] values) {
    if (values.length != quantities.length) {
      throw new IllegalArgumentException(quantities.length + " settings are needed");
    }
    for (int i = 0; i < values.length; i++) {
      Quantity quantity = quantities[i];
      if (!quantity.allows(values[i]) && !(quantity.isOptional() && values[i] == 0)) {
        throw new IllegalArgumentException(
            quantity.word() + " must be " + quantity.range() + ", not " + values[i]);
      }
    }
    return values.clone();
  }
}
