package org.micromouse.dsl.plan;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A stretch of source text.
 *
 * @param file the file, as the user or the import named it
 * @param line counted from 1
 * @param column counted from 1
 * @param offset in chars from the start of the text
 * @param text the stretch itself
 */
public record Origin(Path file, int line, int column, int offset, String text) {
  /** Stands for the standard library, which is no file on disk. */
  public static final Path LIBRARY = Path.of("standard-library.mouse");

  private static final int MAX_BRIEF_LENGTH = 100;
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\r\\n]*");
  private static final Pattern SPACE = Pattern.compile("\\s+");

  /** Stands for a file as a whole. */
  public static Origin startOf(Path file) {
    return new Origin(file, 1, 1, 0, "");
  }

  public int length() {
    return text.length();
  }

  /** The offset just after the stretch. */
  public int end() {
    return offset + length();
  }

  public boolean isInLibrary() {
    return file.equals(LIBRARY);
  }

  /** The text on one line. */
  public String summary() {
    return onOneLine(text);
  }

  /** The text on one line without comments, cut short if it is long. */
  public String brief() {
    return Ascii.truncate(
        onOneLine(COMMENT.matcher(text).replaceAll(" ")), MAX_BRIEF_LENGTH, " ...");
  }

  private static String onOneLine(String text) {
    return SPACE.matcher(text.strip()).replaceAll(" ");
  }

  /** The word with which the text begins, such as {@code search}. */
  public String keyword() {
    return text.split("\\W", 2)[0];
  }

  /** Such as {@code flood.mouse:4}. */
  public String fileAndLine() {
    return file.getFileName() + ":" + line;
  }
}
