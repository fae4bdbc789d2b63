package org.micromouse.dsl.diagnostic;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.micromouse.dsl.plan.Origin;

/** A file's text, which knows the line and column of each offset. */
public final class SourceText {
  private static final char BYTE_ORDER_MARK = '\ufeff';

  private final Path file;
  private final String text;
  private final int[] lineStarts;

  /** The chars that take no column: a byte-order mark, and the second half of a code point. */
  private final int[] uncounted;

  public SourceText(Path file, String text) {
    this.file = file;
    this.text = text;
    IntStream.Builder starts = IntStream.builder().add(0);
    IntStream.Builder skipped = IntStream.builder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
        starts.add(i + 1);
      } else if (c == BYTE_ORDER_MARK || Character.isLowSurrogate(c)) {
        skipped.add(i);
      }
    }
    lineStarts = starts.build().toArray();
    uncounted = skipped.build().toArray();
  }

  public Path file() {
    return file;
  }

  public String text() {
    return text;
  }

  /** The stretch from one offset up to another. Each character is a column, a tab too. */
  public Origin origin(int start, int end) {
    int line = countBelow(lineStarts, start + 1);
    int lineStart = lineStarts[line - 1];
    int skipped = countBelow(uncounted, start) - countBelow(uncounted, lineStart);
    return new Origin(
        file, line, start - lineStart - skipped + 1, start, text.substring(start, end));
  }

  /** The line that holds an offset, counted from 0 as editors do. */
  public int lineIndex(int offset) {
    return countBelow(lineStarts, offset + 1) - 1;
  }

  /** Where a line that is counted from 0 begins; past the last line, the end of the text. */
  public int offsetOfLine(int index) {
    return index < lineStarts.length ? lineStarts[index] : text.length();
  }

  /** Where the line that holds an offset begins, after any byte-order mark. */
  public int lineStart(int offset) {
    int start = lineStarts[countBelow(lineStarts, offset + 1) - 1];
    return start < offset && text.charAt(start) == BYTE_ORDER_MARK ? start + 1 : start;
  }

  /** Where the line that holds an offset ends, before its line break. */
  public int lineEnd(int offset) {
    int end = nextLineStart(offset);
    while (end > offset && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
      end--;
    }
    return end;
  }

  /** Where the next line begins, or the end of the text. */
  public int nextLineStart(int offset) {
    int line = countBelow(lineStarts, offset + 1);
    return line < lineStarts.length ? lineStarts[line] : text.length();
  }

  /** The white space with which the line that holds an offset begins. */
  public String indent(int offset) {
    String line = text.substring(lineStart(offset), lineEnd(offset));
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  /** Whether only white space stands before an offset on its line. */
  public boolean beginsLine(int offset) {
    return text.substring(lineStart(offset), offset).isBlank();
  }

  /** The line break that the file uses. */
  public String lineBreak() {
    return lineStarts.length == 1 ? "\n" : text.substring(lineEnd(0), lineStarts[1]);
  }

  private static int countBelow(int[] sorted, int bound) {
    int found = Arrays.binarySearch(sorted, bound);
    return found >= 0 ? found : -found - 1;
  }
}
