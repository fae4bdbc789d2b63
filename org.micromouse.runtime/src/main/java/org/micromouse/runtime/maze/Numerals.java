package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Heading;

/** Numbers and the names of sides, as people and programs write them. */
final class Numerals {
  static final int NONE = -1;
  private static final int HUGE = 1_000_000;
  private static final int LONGEST_QUOTE = 20;
  private static final Pattern REAL =
      Pattern.compile("\\d++\\.\\d*+(?:[eE][+-]?\\d{1,3})?|\\d++[eE][+-]\\d{1,3}");
  private static final Pattern SIDE_WORDS = Pattern.compile("wall|has|open|[^a-z]");
  private static final List<List<String>> SIDES =
      List.of(
          List.of("n", "north", "top", "up"),
          List.of("e", "east", "right"),
          List.of("s", "south", "bottom", "down"),
          List.of("w", "west", "left"));

  /** A word that should be a cell's number. */
  record Word(String text, int line) {}

  private Numerals() {}

  /** The words of a line up to any comment, without separators, quotes and brackets. */
  static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    int from = 0;
    for (int i = 0; i <= text.length(); i++) {
      char sign = i < text.length() ? text.charAt(i) : ' ';
      if (sign >= '0' && sign <= '9') {
        continue;
      }
      // A spreadsheet writes its errors as #N/A.
      boolean hash =
          sign == '#' && !(i + 1 < text.length() && Character.isUpperCase(text.charAt(i + 1)));
      boolean comment = hash || (sign == '/' && text.startsWith("//", i));
      if (sign == ' ' || comment || Signs.isIn(",;\t\"'()[]{}|", sign)) {
        if (i > from) {
          words.add(text.substring(from, i));
        }
        from = i + 1;
      }
      if (comment) {
        break;
      }
    }
    return words;
  }

  /**
   * The words of a row's cells: a long word of digits has one or two for each, and 0101 is four
   * bits.
   */
  static List<String> cells(List<String> words) {
    Predicate<String> bits = it -> it.length() == 4 && digits(it, 0, 4, 2) >= 0;
    if (words.size() > 1 && words.stream().filter(bits).count() * 2 > words.size()) {
      return words.stream().map(it -> bits.test(it) ? "0b" + it : it).toList();
    }
    String word = words.size() == 1 ? words.get(0) : "";
    if (word.length() < 3 || digits(word, 0, word.length(), 16) < 0) {
      return words;
    }
    if (word.length() % 2 == 0
        && IntStream.range(0, word.length() / 2).allMatch(i -> word.charAt(2 * i) == '0')) {
      return IntStream.range(0, word.length() / 2)
          .mapToObj(i -> "0x" + word.charAt(2 * i + 1))
          .toList();
    }
    return word.chars().mapToObj(digit -> "0x" + (char) digit).toList();
  }

  /** A whole number in any notation, a truth value as 0 or 1, or {@link #NONE}. */
  static int value(String word, int radix) {
    int end = word.length();
    int plain = digits(word, 0, end, radix);
    if (plain >= 0 && !(end > 2 && word.startsWith("0b"))) {
      return plain;
    }
    if (word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")) {
      return end == 4 ? 1 : 0;
    }
    end -= word.endsWith("u") || word.endsWith("U") ? 1 : 0;
    int prefix = end > 2 && word.charAt(0) == '0' ? "xXbB".indexOf(word.charAt(1)) : -1;
    if (prefix >= 0) {
      return digits(word, 2, end, prefix < 2 ? 16 : 2);
    }
    if (end > 0 && Character.isDigit(word.charAt(0)) && REAL.matcher(word).matches()) {
      double real = Double.parseDouble(word);
      return real == Math.rint(real) ? (int) Math.min(real, HUGE) : NONE;
    }
    return digits(word, 0, end, radix);
  }

  private static int digits(String word, int from, int to, int radix) {
    int value = from < to ? 0 : NONE;
    for (int i = from; i < to; i++) {
      int digit = Character.digit(word.charAt(i), radix);
      if (digit < 0) {
        return NONE;
      }
      value = Math.min(HUGE, value * radix + digit);
    }
    return value;
  }

  static boolean isNumber(String word) {
    return value(word, 10) >= 0 || (word.length() <= 2 && value(word, 16) >= 0);
  }

  /**
   * Whether most words list a cell's sides, as {@code NSW} does. Single letters may be a header.
   */
  static boolean areSides(List<String> words) {
    return words.stream().anyMatch(it -> it.length() > 1 && sides(it) > 0)
        && words.stream().filter(it -> sides(it) >= 0).count() * 2 > words.size();
  }

  /** Capital letters as {@link Heading#bit() compass bits}, or {@link #NONE}. */
  private static int sides(String word) {
    int bits = 0;
    for (int i = 0; i < word.length() && !word.equals("-") && !word.equals("0"); i++) {
      int side = "NESW".indexOf(word.charAt(i));
      if (side < 0 || (bits >> side & 1) != 0) {
        return NONE;
      }
      bits |= 1 << side;
    }
    return bits;
  }

  /** Words that are no numbers become the table's fault. */
  static NumberTable table(String file, NumberTable.Source source, List<Word> words, int run) {
    int[] values = new int[words.size()];
    int[] lines = new int[words.size()];
    int letters = 0;
    int teens = 0;
    for (int i = 0; i < values.length; i++) {
      String text = words.get(i).text();
      values[i] = value(text, 10);
      lines[i] = words.get(i).line();
      letters += values[i] < 0 && isNumber(text) ? 1 : 0;
      teens += values[i] >= 10 && values[i] <= 15 && text.length() == 2 ? 1 : 0;
    }
    boolean named = areSides(words.stream().map(Word::text).toList());
    MazeFormatException fault = null;
    for (int i = 0; i < values.length; i++) {
      String text = words.get(i).text();
      values[i] = named ? sides(text) : letters > teens ? value(text, 16) : values[i];
      if (values[i] < 0 && fault == null) {
        String found = text.substring(0, Math.min(text.length(), LONGEST_QUOTE));
        found =
            found.chars().allMatch(it -> Signs.isPrintable((char) it))
                ? "'" + found + "'"
                : "signs that are no text";
        fault =
            new MazeFormatException(
                file,
                lines[i],
                "expected "
                    + (named ? "some of the letters NESW" : "a number")
                    + " for a cell's walls, but found "
                    + found);
      }
      values[i] = Math.max(0, values[i]);
    }
    return named
        ? new NumberTable(NumberTable.Source.OTHER, values, lines, run, Heading.ALL, fault)
        : new NumberTable(source, values, lines, run, List.of(), fault);
  }

  /** The side that a column or key such as {@code N}, {@code top} or {@code wall_north} is for. */
  static @Nullable Heading side(String name) {
    String bare = SIDE_WORDS.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    return Heading.ALL.stream()
        .filter(it -> SIDES.get(it.index()).contains(bare))
        .findFirst()
        .orElse(null);
  }

  /** 0 for the name of a cell's first coordinate, 1 for that of its second, or {@link #NONE}. */
  static int axis(String name) {
    return switch (name.strip().toLowerCase(Locale.ROOT)) {
      case "x", "col", "column", "i" -> 0;
      case "y", "row", "j" -> 1;
      default -> NONE;
    };
  }
}
