package org.micromouse.runtime.maze;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A file as UTF-8 text, without a byte-order mark, a terminal's colours and hard spaces. */
final class MazeText {
  private static final Pattern UNSEEN = Pattern.compile("\uFEFF|\\e\\[[\\d;]*+[A-Za-z]");

  /** Where the lines of a drawing meet if JSON or code has them all in one line. */
  private static final Pattern PACKED =
      Pattern.compile("(?:\\\\r)?\\\\n|(?<=\"), ?(?=\"[^\\d\"][^\"]{4,}+\"(?!\\s*+:))");

  private static final int LINE_END = 1;
  private static final int UNUSUAL = 2;
  private static final int BRACKET = 4;

  /** The kinds of each byte, so that one pass finds the lines and what needs a closer look. */
  private static final byte[] KINDS = new byte[256];

  static {
    for (int sign = 0; sign < KINDS.length; sign++) {
      KINDS[sign] =
          switch (sign) {
            case '\n', '\r' -> LINE_END;

            case '{', '[', '(', '=' -> BRACKET;
            default -> (byte) (sign > '~' || sign == '"' || sign == '\u001B' ? UNUSUAL : 0);
          };
    }
  }

  private final byte[] bytes;
  private final List<MazeLine> lines = new ArrayList<>();
  private boolean brackets;

  MazeText(byte[] bytes) {
    this.bytes = bytes;
    byte[] table = KINDS;
    for (int from = 0, number = 1; from < bytes.length; number++) {
      int kinds = 0;
      int to = from;
      for (; to < bytes.length; to++) {
        int kind = table[bytes[to] & 0xFF];
        if (kind != 0) {
          if (kind == LINE_END) {
            break;
          }
          kinds |= kind;
        }
      }
      if ((kinds & UNUSUAL) == 0) {
        add(new MazeLine(number, bytes, from, to - from));
      } else {
        addUnusual(number, new String(bytes, from, to - from, StandardCharsets.UTF_8));
      }
      brackets |= (kinds & BRACKET) != 0;
      from = to + (to + 1 < bytes.length && bytes[to] == '\r' && bytes[to + 1] == '\n' ? 2 : 1);
    }
  }

  private void addUnusual(int number, String raw) {
    String text = UNSEEN.matcher(raw.replace('\u00A0', ' ')).replaceAll("");
    boolean code =
        text.contains("\\n") || text.chars().anyMatch(it -> Signs.isIn("[{(", (char) it));
    String[] parts = code ? PACKED.split(text) : new String[0];
    for (String part : parts.length > 2 ? parts : new String[] {text}) {
      add(MazeLine.of(number, part));
    }
  }

  private void add(MazeLine line) {
    if (line.length() > 0) {
      lines.add(line);
    }
  }

  /** Those that are not blank. */
  List<MazeLine> lines() {
    return lines;
  }

  /** Whether the text may be code or JSON. */
  boolean hasBrackets() {
    return brackets;
  }

  /** All of it, with a line feed for each line end. */
  String whole() {
    return new String(bytes, StandardCharsets.UTF_8)
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace('\u00A0', ' ');
  }
}
