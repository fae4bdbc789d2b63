package org.micromouse.runtime.maze;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.micromouse.runtime.maze.Numerals.Word;

/**
 * A word, or a group in brackets, of JSON or of source code in any language. No text is refused,
 * since the code round an array may be anything.
 */
final class Bracketed {
  private static final int DEEPEST = 24;

  /** The name before a colon or an equals sign, in lower case; or empty. */
  final String key;

  /** A word or a string; for a group, its opening bracket. */
  final String text;

  final int line;
  final boolean isGroup;
  final List<Bracketed> items;
  int lastLine;
  boolean closed = true;

  private Bracketed(String key, String text, int line, boolean isGroup) {
    this.key = key;
    this.text = text;
    this.line = line;
    this.isGroup = isGroup;
    items = isGroup ? new ArrayList<>() : List.of();
    lastLine = line;
  }

  /** The whole text as one group. */
  static Bracketed parse(String text) {
    return new Parser(text).parse();
  }

  /** The words in and below this, in their order. */
  List<Word> words() {
    List<Word> words = new ArrayList<>();
    collect(words);
    return words;
  }

  private void collect(List<Word> words) {
    if (!isGroup) {
      words.add(new Word(text, line));
    }
    for (Bracketed item : items) {
      item.collect(words);
    }
  }

  private static final class Parser {
    private final String text;
    private final Deque<Bracketed> open = new ArrayDeque<>();
    private Bracketed group = new Bracketed("", "", 1, true);
    private String key = "";
    private int line = 1;
    private int at;

    Parser(String text) {
      this.text = text;
    }

    Bracketed parse() {
      while (at < text.length()) {
        char sign = text.charAt(at);
        if (sign == '\n' || sign == ',' || sign == ' ' || sign == '\t') {
          line += sign == '\n' ? 1 : 0;
          at++;
        } else if (isInWord(sign)) {
          add(word());
        } else if (text.startsWith("//", at) || (sign == '#' && !open.isEmpty())) {
          skipTo(text.indexOf('\n', at));
        } else if (text.startsWith("/*", at)) {
          int end = text.indexOf("*/", at + 2);
          skipTo(end < 0 ? end : end + 2);
        } else {
          at++;
          sign(sign);
        }
      }
      closeAll();
      return group;
    }

    private void sign(char sign) {
      switch (sign) {
        case '{', '[', '(' -> begin(String.valueOf(sign));
        case '}', ']', ')' -> end();
        case '"', '\'' -> string(sign);
        case ':', '=' -> name();
        case ';' -> key = "";
        case '\\' -> at += at < text.length() && Signs.isQuote(text.charAt(at)) ? 1 : 0;
        default -> add(String.valueOf(sign));
      }
    }

    private static boolean isInWord(char sign) {
      return Character.isLetterOrDigit(sign) || sign == '_' || sign == '.';
    }

    private String word() {
      int from = at;
      while (at < text.length() && isInWord(text.charAt(at))) {
        at++;
      }
      return text.substring(from, at);
    }

    private void skipTo(int end) {
      for (int to = end < 0 ? text.length() : end; at < to; at++) {
        line += text.charAt(at) == '\n' ? 1 : 0;
      }
    }

    /** A string of numbers is a group of them. A quote without a partner on its line is dropped. */
    private void string(char quote) {
      int end = at;
      while (end < text.length() && text.charAt(end) != quote && text.charAt(end) != '\n') {
        end += text.startsWith("\\" + quote, end) || text.startsWith("\\\\", end) ? 2 : 1;
      }
      if (end >= text.length() || text.charAt(end) != quote) {
        return;
      }
      String content = text.substring(at, end);
      at = end + 1;
      List<String> cells = Numerals.cells(Numerals.words(content));
      if (cells.size() > 1 && cells.stream().allMatch(Numerals::isNumber)) {
        begin("\"");
        cells.forEach(this::add);
        end();
      } else {
        add(content);
      }
    }

    private void name() {
      int last = group.items.size() - 1;
      if (last >= 0 && !group.items.get(last).isGroup) {
        key = group.items.remove(last).text.toLowerCase(Locale.ROOT);
      }
    }

    private void add(String word) {
      group.items.add(new Bracketed(key, word, line, false));
      group.lastLine = line;
      key = "";
    }

    private void begin(String bracket) {
      if (open.size() == DEEPEST) {
        closeAll();
      }
      Bracketed inner = new Bracketed(key, bracket, line, true);
      group.items.add(inner);
      open.push(group);
      group = inner;
      key = "";
    }

    private void end() {
      if (!open.isEmpty()) {
        boolean cast =
            group.text.equals("(")
                && group.items.size() == 1
                && group.items.get(0).text.matches("byte|char|u?int\\w*");
        group.lastLine = line;
        group = open.pop();
        group.lastLine = line;
        if (cast) {
          group.items.remove(group.items.size() - 1);
        }
      }
      key = "";
    }

    private void closeAll() {
      while (!open.isEmpty()) {
        int last = group.lastLine;
        group.closed = false;
        group = open.pop();
        group.lastLine = last;
      }
    }
  }
}
