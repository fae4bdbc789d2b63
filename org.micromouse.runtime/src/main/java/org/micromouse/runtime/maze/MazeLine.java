package org.micromouse.runtime.maze;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * A line of a file, whose signs lie from {@link #start} to before {@link #end}. A line of ASCII
 * copies nothing until its {@link #text} is asked for, which most never are.
 */
final class MazeLine {
  private static final int LONGEST_CELL_LINE = 20;

  private final int number;
  private final byte[] ascii;
  private final int offset;
  private final int size;
  private final int start;
  private final int end;
  private @Nullable String text;

  /** The bytes must be ASCII. */
  MazeLine(int number, byte[] ascii, int offset, int size) {
    this.number = number;
    this.ascii = ascii;
    this.offset = offset;
    this.size = size;
    int first = offset;
    int last = offset + size;
    while (first < last && (ascii[first] == ' ' || ascii[first] == '\t')) {
      first++;
    }
    while (first < last && (ascii[last - 1] == ' ' || ascii[last - 1] == '\t')) {
      last--;
    }
    start = first - offset;
    end = last - offset;
  }

  static MazeLine of(int number, String text) {
    byte[] ascii = new byte[text.length()];
    for (int i = 0; i < ascii.length; i++) {
      ascii[i] = text.charAt(i) <= '~' ? (byte) text.charAt(i) : -1;
    }
    MazeLine line = new MazeLine(number, ascii, 0, ascii.length);
    line.text = text;
    return line;
  }

  int number() {
    return number;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  int length() {
    return end - start;
  }

  String text() {
    if (text == null) {
      text = new String(ascii, offset, size, StandardCharsets.ISO_8859_1);
    }
    return text;
  }

  /** For quick loops: from {@link #offset} on a byte for each sign, negative if it is not ASCII. */
  byte[] ascii() {
    return ascii;
  }

  int offset() {
    return offset;
  }

  /** A space outside the text. */
  char at(int column) {
    if (column < 0 || column >= size) {
      return ' ';
    }
    byte sign = ascii[offset + column];
    return sign >= 0 ? (char) sign : text().charAt(column);
  }

  char first() {
    return at(start);
  }

  char last() {
    return at(end - 1);
  }

  /** Filled up with spaces where the text is too short. */
  String cut(int from, int length) {
    StringBuilder part = new StringBuilder(length);
    for (int i = 0; i < length; i++) {
      part.append(at(from + i));
    }
    return part.toString();
  }

  /** The same as a line. */
  MazeLine part(int from, int length) {
    if (from == 0 && length == size) {
      return this;
    }
    boolean shared = text == null && from >= 0 && from + length <= size;
    return shared
        ? new MazeLine(number, ascii, offset + from, length)
        : of(number, cut(from, length));
  }

  /** Lines like {@code X Y N E S W} are many, and are told from drawings and code at a glance. */
  boolean isLikeCell() {
    return start < end
        && length() < LONGEST_CELL_LINE
        && isDigit(ascii[offset + start])
        && isDigit(ascii[offset + end - 1]);
  }

  private static boolean isDigit(byte sign) {
    return sign >= '0' && sign <= '9';
  }

  boolean hasOnly(String signs) {
    for (int i = start; i < end; i++) {
      if (signs.indexOf(at(i)) < 0) {
        return false;
      }
    }
    return true;
  }
}
