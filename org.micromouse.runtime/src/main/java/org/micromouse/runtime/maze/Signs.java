package org.micromouse.runtime.maze;

import java.util.Locale;

/** Signs that mean the same in any drawing, unless its outer wall is made of them. */
final class Signs {
  static final String ACROSS = "-_=─━═–—";
  static final String UPRIGHT = "|!│┃║｜¦";

  /** Edges that a mouse has not seen, or has closed only in its mind. */
  static final String UNKNOWN = ".·:?~#";

  static final char ROUTE = '*';

  private Signs() {}

  static boolean isIn(String signs, char sign) {
    return signs.indexOf(sign) >= 0;
  }

  static boolean hasAny(String text, String signs) {
    return signs.chars().anyMatch(it -> text.indexOf(it) >= 0);
  }

  static boolean isPlainPost(char sign) {
    return sign == '+' || sign == 'o' || sign == 'O';
  }

  static boolean isBox(char sign) {
    return sign >= '─' && sign <= '╿';
  }

  static boolean isQuote(char sign) {
    return isIn("\"'`\\", sign);
  }

  /** False for a control character, and for what stands in for a byte that is not UTF-8. */
  static boolean isPrintable(char sign) {
    return sign >= ' ' && sign != '\uFFFD';
  }

  static int count(String text, char sign) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count += text.charAt(i) == sign ? 1 : 0;
    }
    return count;
  }

  /** Names a sign, also where it cannot be seen. */
  static String describe(char sign) {
    return switch (sign) {
      case ' ' -> "a space";
      case '\t' -> "a tab";
      case '\uFFFD' -> "a byte that is not UTF-8";
      default ->
          sign > ' ' && sign <= '~'
              ? "'" + sign + "'"
              : String.format(
                  Locale.ROOT,
                  "the character U+%04X (%s)",
                  (int) sign,
                  String.valueOf(Character.getName(sign)).toLowerCase(Locale.ROOT));
    };
  }
}
