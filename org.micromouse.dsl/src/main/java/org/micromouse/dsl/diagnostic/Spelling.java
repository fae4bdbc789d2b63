package org.micromouse.dsl.diagnostic;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the word that a writer most likely meant. */
public final class Spelling {
  private static final int LONGEST_WORD = 64;
  private static final int MOST_EDITS = 3;

  private Spelling() {}

  /** The first of the nearest candidates, if any is near enough to be a typing mistake. */
  public static Optional<String> nearest(String word, Collection<String> candidates) {
    if (word.length() > LONGEST_WORD) {
      return Optional.empty();
    }
    String written = plain(word);
    int least = MOST_EDITS + 1;
    String best = null;
    for (String candidate : candidates) {
      String known = plain(candidate);
      int allowed =
          Math.min(least - 1, Math.max(1, Math.min(known.length(), written.length()) / 3));
      boolean isTooShort = Math.max(known.length(), written.length()) < 3 && !known.equals(written);
      if (!isTooShort
          && !candidate.equals(word)
          && Math.abs(known.length() - written.length()) <= allowed) {
        int distance = distance(written, known);
        if (distance <= allowed) {
          least = distance;
          best = candidate;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** The end of a message that offers a word. */
  public static String didYouMean(String word) {
    return "; did you mean `" + word + "`?";
  }

  private static String plain(String word) {
    return word.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
  }

  /** Edits between two words, where swapping neighbours, as in "center", counts as one. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(change, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
