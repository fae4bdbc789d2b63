package org.micromouse.runtime.maze;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Changes the drawing in a file, and keeps its notes, posts, indentation and line breaks. */
final class DrawingUpdater {
  /** A line of posts or a row of cells, after any byte-order mark and indentation. */
  private static final Pattern DRAWN_LINE =
      Pattern.compile(
          "(?md)^(?:\\xEF\\xBB\\xBF)?[ \\t]*([+oO][-+oO .]*[+oO]|[|.].*[|.])[ \\t\\r]*$");

  private DrawingUpdater() {}

  /**
   * Replaces the drawing {@code before} with {@code after}, both as {@link MazeDrawing} writes
   * them. Empty if the text does not have the drawing.
   */
  static Optional<String> of(String text, String before, String after) {
    List<String> old = before.lines().toList();
    List<String> wanted = after.lines().toList();
    List<MatchResult> lines =
        DRAWN_LINE
            .matcher(text)
            .results()
            .filter(line -> line.group(1).length() == old.get(0).length())
            .limit(old.size())
            .toList();
    if (lines.size() < old.size()) {
      return Optional.empty();
    }
    StringBuilder result = new StringBuilder(text);
    if (before.length() != after.length() || old.size() != wanted.size()) {
      String drawing = String.join(text.contains("\r\n") ? "\r\n" : "\n", wanted);
      return Optional.of(
          result
              .replace(lines.get(0).start(1), lines.get(old.size() - 1).end(1), drawing)
              .toString());
    }
    for (int row = 0; row < old.size(); row++) {
      for (int column = 0; column < old.get(row).length(); column++) {
        char next = wanted.get(row).charAt(column);
        // All marks are written, because a goal with some cells marked would lose the others.
        if (next != old.get(row).charAt(column)
            || next == 'G'
            || next == 'S'
            || isMark(result, lines.get(row), column)) {
          result.setCharAt(lines.get(row).start(1) + column, next);
        }
      }
    }
    return Optional.of(result.toString());
  }

  private static boolean isMark(StringBuilder text, MatchResult line, int column) {
    return ("SGsg" + DrawingMarks.ARROWS).indexOf(text.charAt(line.start(1) + column)) >= 0;
  }
}
