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

  private final byte[] bytes;
  private final List<MazeLine> lines;
  private boolean onlyCells = true;

  MazeText(byte[] bytes) {
    this.bytes = bytes;
    lines = new ArrayList<>(Math.min(bytes.length / 12, 1024));

    for (int from = 0, number = 1; from < bytes.length; number++) {
      from = addLine(from, number);
    }
  }

  /** Returns where the next line begins. */
  private int addLine(int from, int number) {
    boolean unusual = false;
    int to = from;
    // Swapping the space and the quote lets one comparison pass all other printable ASCII.
    while (to < bytes.length && (bytes[to] ^ (' ' ^ '"')) > ' ') {
      to++;
    }
    for (; to < bytes.length && bytes[to] != '\n' && bytes[to] != '\r'; to++) {
      unusual |= bytes[to] < 0 || bytes[to] == '"' || bytes[to] == '\u001B';
    }
    if (unusual) {
      addUnusual(number, new String(bytes, from, to - from, StandardCharsets.UTF_8));
    } else {
      add(new MazeLine(number, bytes, from, to - from));
    }
    return to + (to + 1 < bytes.length && bytes[to] == '\r' && bytes[to + 1] == '\n' ? 2 : 1);
  }

  private void addUnusual(int number, String raw) {
    String text = UNSEEN.matcher(raw.replace('\u00A0', ' ')).replaceAll("");
    boolean code = text.contains("\\n") || Signs.hasAny(text, "[{(");
    String[] parts = code ? PACKED.split(text) : new String[0];
    for (String part : parts.length > 2 ? parts : new String[] {text}) {
      add(MazeLine.of(number, part));
    }
  }

  private void add(MazeLine line) {
    if (line.length() > 0) {
      lines.add(line);
      onlyCells &= line.isLikeCell();
    }
  }

  /** Those that are not blank. */
  List<MazeLine> lines() {
    return lines;
  }

  /** Whether every line {@linkplain MazeLine#isLikeCell is like a cell}. */
  boolean hasOnlyCells() {
    return onlyCells;
  }

  /** All of it, with a line feed for each line end. */
  String whole() {
    return new String(bytes, StandardCharsets.UTF_8)
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace('\u00A0', ' ');
  }
}
