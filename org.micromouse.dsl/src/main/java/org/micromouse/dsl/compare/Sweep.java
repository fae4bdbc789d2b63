package org.micromouse.dsl.compare;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** The values to try for a named constant. */
public record Sweep(String constant, List<Integer> values) {
  public static final int MAX_VALUES = 250;

  /**
   * Reads {@code NAME=FROM..TO[:STEP]}; both ends count, and the range may run downward.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Sweep parse(String text) {
    Matcher parts =
        Pattern.compile("([^=]+)=(-?\\d{1,9})\\.\\.(-?\\d{1,9})(?::([1-9]\\d{0,8}))?")
            .matcher(text.replace(" ", ""));
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "A sweep is NAME=FROM..TO or NAME=FROM..TO:STEP in whole numbers, not '" + text + "'.");
    }
    long from = Long.parseLong(parts.group(2));
    long to = Long.parseLong(parts.group(3));
    long step =
        (parts.group(4) == null ? 1 : Long.parseLong(parts.group(4))) * (to < from ? -1 : 1);
    long count = (to - from) / step + 1;
    if (count > MAX_VALUES) {
      throw new IllegalArgumentException(
          "A sweep takes at most " + MAX_VALUES + " values, not " + count + ". Add a :STEP.");
    }
    return new Sweep(
        parts.group(1), LongStream.range(0, count).mapToObj(i -> (int) (from + i * step)).toList());
  }
}
