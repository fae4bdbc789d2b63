package org.micromouse.dsl.diagnostic;

import java.util.Comparator;
import java.util.List;

/** Replaces a stretch of a text. */
public record Edit(int offset, int length, String replacement) {
  /** The text after edits that do not overlap. */
  public static String apply(String text, List<Edit> edits) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Edit edit : edits.stream().sorted(Comparator.comparingInt(Edit::offset)).toList()) {
      result.append(text, copied, edit.offset).append(edit.replacement);
      copied = edit.offset + edit.length;
    }
    return result.append(text, copied, text.length()).toString();
  }
}
