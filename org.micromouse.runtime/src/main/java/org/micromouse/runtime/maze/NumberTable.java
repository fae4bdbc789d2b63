package org.micromouse.runtime.maze;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Found.Rank;

/**
 * A number for each cell as a file gives them, before their {@link TableLayout} is known.
 *
 * @param lines the line of each value; 0 in a binary file
 * @param run the length of the file's rows; 0 if it has none
 * @param sides what the file calls the four bits; empty if it does not
 * @param fault a mistake in the writing, to be reported if the numbers are a maze's
 */
@SuppressWarnings("ArrayRecordComponent") // Tables are never compared.
record NumberTable(
    Source source,
    int[] values,
    int[] lines,
    int run,
    List<Heading> sides,
    @Nullable MazeFormatException fault) {

  enum Source {
    BYTES,
    /** A C array. */
    BRACES,
    /** Lines that begin with a cell counted from 0 and four flags. */
    NUM,
    /** Any other list of cells with coordinates and four flags. */
    PLACED_FLAGS,
    /** A list of cells with coordinates and a number. */
    PLACED_NUMBERS,
    /** Four flags for each cell, without coordinates. */
    FLAGS,
    OTHER
  }

  NumberTable(Source source, int[] values, int[] lines, int run) {
    this(source, values, lines, run, List.of(), null);
  }

  /** Keeps an earlier fault. */
  NumberTable withFault(MazeFormatException problem) {
    return new NumberTable(source, values, lines, run, sides, fault == null ? problem : fault);
  }

  NumberTable part(int from, int to) {
    return new NumberTable(
        source,
        Arrays.copyOfRange(values, from, to),
        Arrays.copyOfRange(lines, from, to),
        run,
        sides,
        fault);
  }

  int size() {
    return values.length;
  }

  /** Whether each cell is a record of several numbers, which few files have by chance. */
  boolean hasRecords() {
    return source == Source.FLAGS || hasCoordinates();
  }

  boolean hasCoordinates() {
    return source == Source.NUM || source == Source.PLACED_FLAGS || source == Source.PLACED_NUMBERS;
  }

  /** Whether the file adds a cell's sides up to one number. */
  boolean hasBits() {
    return source == Source.PLACED_NUMBERS || (!hasRecords() && sides.isEmpty());
  }

  Rank rank() {
    return source == Source.NUM ? Rank.CELL_LIST : Rank.OTHER;
  }

  /** The format of ours that the table is in if it has the usual layout, or null. */
  @Nullable MazeFormat ownFormat() {

    return switch (source) {
      case NUM -> MazeFormat.NUM;
      case BYTES -> isContestSized() ? MazeFormat.BINARY : null;
      case BRACES -> isContestSized() ? MazeFormat.C : null;
      default -> null;
    };
  }

  private boolean isContestSized() {
    int bits = 0;
    for (int value : values) {
      bits |= value;
    }
    return (size() == 16 * 16 || size() == 32 * 32) && bits < 16;
  }

  /** The usual layout in the size that {@link #ownFormat} has. */
  TableLayout ownLayout() {
    int side = source == Source.NUM ? run : (int) Math.sqrt(size());
    return TableLayout.usual(side, size() / side);
  }
}
