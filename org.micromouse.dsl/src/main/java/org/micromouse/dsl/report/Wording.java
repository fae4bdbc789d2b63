package org.micromouse.dsl.report;

import java.util.Locale;

/** Numbers in sentences and tables. */
public final class Wording {
  private Wording() {}

  /** Such as "1 maze" or "2 mazes". */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** With so many digits after the point, whatever the locale. */
  public static String decimal(double value, int digits) {
    return String.format(Locale.ROOT, "%." + digits + "f", value);
  }
}
