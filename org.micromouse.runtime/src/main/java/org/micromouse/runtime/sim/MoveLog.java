package org.micromouse.runtime.sim;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import org.micromouse.runtime.grid.Heading;

/**
 * The moves of the phase that is being driven, with the marks of {@link PhaseRun}. The processor
 * cannot foresee those, so adding a move does not branch on them.
 */
final class MoveLog {
  static final int MERGED = 0;
  static final int FORESEEN = 1;
  static final int CAREFUL = 2;
  private static final int MARKS = 3;

  private byte[] letters = new byte[256];

  /** For every 64 moves, a word for each mark. */
  private long[] marks = new long[letters.length / Long.SIZE * MARKS];

  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(Heading way, boolean isMerged, boolean isForeseen, boolean isCareful) {
    if (size == letters.length) {
      letters = Arrays.copyOf(letters, 2 * letters.length);
      marks = Arrays.copyOf(marks, 2 * marks.length);
    }
    int words = (size >> 6) * MARKS;
    marks[words + MERGED] |= (isMerged ? 1L : 0) << size;
    marks[words + FORESEEN] |= (isForeseen ? 1L : 0) << size;
    marks[words + CAREFUL] |= (isCareful ? 1L : 0) << size;
    letters[size++] = (byte) way.letter();
  }

  String letters() {
    return new String(letters, 0, size, StandardCharsets.ISO_8859_1);
  }

  BitSet marked(int mark) {
    long[] words = new long[(size + Long.SIZE - 1) / Long.SIZE];
    for (int word = 0; word < words.length; word++) {
      words[word] = marks[word * MARKS + mark];
    }
    return BitSet.valueOf(words);
  }

  void clear() {
    Arrays.fill(marks, 0, (size + Long.SIZE - 1) / Long.SIZE * MARKS, 0);
    size = 0;
  }
}
