package org.micromouse.dsl.report;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes CSV lines so that a spreadsheet never reads a text as a formula. */
public final class Csv {
  /** A spreadsheet reads a cell that begins with one of these as a formula. */
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private Csv() {}

  /** Without a line end. Null is an empty cell. */
  public static String line(List<? extends @Nullable Object> cells) {
    StringJoiner line = new StringJoiner(",");
    for (Object cell : cells) {
      line.add(cell == null ? "" : cell instanceof String text ? quoted(text) : cell.toString());
    }
    return line.toString();
  }

  /** With an apostrophe before it if it would pass for a formula. */
  public static String asText(String text) {
    return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
  }

  private static String quoted(String text) {
    String safe = asText(text);
    boolean plain = safe.chars().noneMatch(c -> c == ',' || c == '"' || c == ';' || c < ' ');
    return plain ? safe : '"' + safe.replace("\"", "\"\"") + '"';
  }
}
