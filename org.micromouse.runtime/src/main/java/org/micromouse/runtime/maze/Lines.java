package org.micromouse.runtime.maze;

import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** A cursor over the lines of a text that are not blank, each trimmed. It copies nothing. */
final class Lines {
  private final String file;
  private final byte[] bytes;
  private int start;
  private int end;
  private int indent;
  private int number;
  private int position;
  private int linesPassed;

  Lines(String file, byte[] bytes) {
    this.file = file;
    this.bytes = bytes;
    boolean byteOrderMark =
        bytes.length >= 3
            && bytes[0] == (byte) 0xEF
            && bytes[1] == (byte) 0xBB
            && bytes[2] == (byte) 0xBF;
    position = byteOrderMark ? 3 : 0;
  }

  /** A second cursor on the same line, for looking ahead. */
  Lines copy() {
    Lines copy = new Lines(file, bytes);
    copy.position = start - indent;
    copy.linesPassed = number - 1;
    copy.next();
    return copy;
  }

  /** Moves on; at the end of the text it returns false and stays on the last line. */
  boolean next() {
    while (position < bytes.length) {
      int margin = position;
      int last = lineEnd(margin);
      boolean crlf = last + 1 < bytes.length && bytes[last] == '\r' && bytes[last + 1] == '\n';
      position = last + (crlf ? 2 : 1);
      linesPassed++;
      int first = margin;
      while (first < last && isBlank(bytes[first])) {
        first++;
      }
      while (first < last && isBlank(bytes[last - 1])) {
        last--;
      }
      if (first < last) {
        start = first;
        end = last;
        indent = first - margin;
        number = linesPassed;
        return true;
      }
    }
    return false;
  }

  private int lineEnd(int from) {
    byte[] text = bytes;
    for (int i = from; i < text.length; i++) {
      if (text[i] <= '\r' && (text[i] == '\n' || text[i] == '\r')) {
        return i;
      }
    }
    return text.length;
  }

  private static boolean isBlank(byte character) {
    return character == ' ' || character == '\t';
  }

  String file() {
    return file;
  }

  int number() {
    return number;
  }

  int indent() {
    return indent;
  }

  int length() {
    return end - start;
  }

  byte at(int index) {
    return bytes[start + index];
  }

  /** Whether the line has none but these characters. */
  boolean hasOnly(String characters) {
    for (int i = start; i < end; i++) {
      if (characters.indexOf(bytes[i]) < 0) {
        return false;
      }
    }
    return true;
  }

  /** Names the character that begins at an index, also where it cannot be seen. */
  String describe(int index) {
    int codePoint =
        new String(bytes, start + index, Math.min(4, length() - index), StandardCharsets.UTF_8)
            .codePointAt(0);
    return switch (codePoint) {
      case ' ' -> "a space";
      case '\t' -> "a tab";
      case 0xFFFD -> "a byte that is not UTF-8";
      default ->
          codePoint > ' ' && codePoint <= '~'
              ? "'" + (char) codePoint + "'"
              : String.format(
                  Locale.ROOT,
                  "the character U+%04X (%s)",
                  codePoint,
                  String.valueOf(Character.getName(codePoint)).toLowerCase(Locale.ROOT));
    };
  }

  MazeFormatException mistake(String reason) {
    return new MazeFormatException(file, number, reason);
  }
}
