package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.NumberTable.Source;

/** Cells that each state their two coordinates, in any order, to be sorted into a table. */
final class CellList {
  /** Stands for every coordinate that no maze has, even if counted from 1. */
  private static final int BEYOND = Layout.MAX_SIDE + 1;

  private final String file;

  /** For each cell its first coordinate, its second and its flags, in a byte each. */
  private int[] cells = new int[256];

  private int[] lines = new int[cells.length];
  private int size;
  private int least = BEYOND;
  private int mostFirst;
  private int mostSecond;
  private boolean repeatsFirstCell;

  CellList(String file) {
    this.file = file;
  }

  /** Four flags as the bits of a number, or {@link Numerals#NONE} if one is neither 0 nor 1. */
  static int bits(int[] flags, int from) {
    int any = flags[from] | flags[from + 1] | flags[from + 2] | flags[from + 3];
    return any >> 1 != 0
        ? Numerals.NONE
        : flags[from] | flags[from + 1] << 1 | flags[from + 2] << 2 | flags[from + 3] << 3;
  }

  void add(int first, int second, int bits, int line) {
    if (size == cells.length) {
      cells = Arrays.copyOf(cells, 2 * size);
      lines = Arrays.copyOf(lines, 2 * size);
    }
    cells[size] = Math.min(first, BEYOND) << 16 | Math.min(second, BEYOND) << 8 | bits;
    lines[size] = line;
    least = Math.min(least, Math.min(first, second));
    mostFirst = Math.max(mostFirst, first(size));
    mostSecond = Math.max(mostSecond, second(size));
    repeatsFirstCell |= size > 0 && place(size) == place(0);
    size++;
  }

  private int first(int index) {
    return cells[index] >> 16;
  }

  private int second(int index) {
    return cells[index] >> 8 & 0xFF;
  }

  private int place(int index) {
    return cells[index] >> 8;
  }

  int size() {
    return size;
  }

  int firstLine() {
    return lines[0];
  }

  /** Whether the cells fill most of their rectangle, as no other data would. */
  boolean isDense() {
    int needed = Math.max(TableReader.LEAST_CELLS, mostFirst * mostSecond * 3 / 4);
    return mostFirst > 0
        && mostSecond > 0
        && IntStream.range(0, size).map(this::place).distinct().count() >= needed;
  }

  /** A list for each maze. Another begins where the first cell comes again, if the walls differ. */
  List<CellList> mazes() {
    if (!repeatsFirstCell) {
      return List.of(this);
    }
    List<CellList> lists = new ArrayList<>();
    Map<Integer, Integer> known = new HashMap<>();
    boolean differ = false;
    for (int i = 0; i < size; i++) {
      if (place(i) == place(0)) {
        if (!lists.isEmpty() && !lists.get(lists.size() - 1).isDense()) {
          return List.of(this);
        }
        lists.add(new CellList(file));
      }
      lists.get(lists.size() - 1).add(first(i), second(i), cells[i] & 15, lines[i]);
      Integer before = known.put(place(i), cells[i]);
      differ |= before != null && before != cells[i];
    }
    return differ && lists.get(lists.size() - 1).isDense() ? lists : List.of(this);
  }

  /**
   * For a list in none of our formats.
   *
   * @param suspect a line among the cells that is none, or 0
   */
  List<Found> read(
      TableReader reader, Source source, List<Heading> sides, TableNotes notes, int suspect) {
    Function<String, MazeFormatException> missing =
        cell ->
            suspect > 0
                ? new MazeFormatException(
                    file,
                    suspect,
                    "the list has no cell " + cell + ", and this line is not like the others")
                : new MazeFormatException(file, lines[size - 1], "the list has no cell " + cell);
    try {
      return reader.read(table(source, sides, missing), notes);
    } catch (MazeFormatException damaged) {
      return List.of(Found.damaged(firstLine(), Found.Rank.OTHER, damaged));
    }
  }

  /**
   * The first coordinate picks the row of the table. Cells may be counted from 1.
   *
   * @param missing words the failure for a cell that is not in the list
   */
  NumberTable table(
      Source source, List<Heading> sides, Function<String, MazeFormatException> missing)
      throws MazeFormatException {
    int origin = least == 1 && Math.min(mostFirst, mostSecond) > 1 ? 1 : 0;
    int run = mostSecond + 1 - origin;
    int[] values = new int[(mostFirst + 1 - origin) * run];
    int[] lineOf = new int[values.length];
    for (int i = 0; i < size; i++) {
      int first = first(i);
      int second = second(i);
      if (Math.max(first, second) - origin >= Layout.MAX_SIDE) {
        throw new MazeFormatException(
            file, lines[i], MazeFormatException.tooLarge(first > second ? "wide" : "high"));
      }
      int index = (first - origin) * run + second - origin;
      if (lineOf[index] > 0 && values[index] != (cells[i] & 15)) {
        throw new MazeFormatException(
            file,
            lines[i],
            "cell (" + first + "," + second + ") has other walls on line " + lineOf[index]);
      }
      values[index] = cells[i] & 15;
      lineOf[index] = lines[i];
    }
    for (int index = 0; index < lineOf.length; index++) {
      if (lineOf[index] == 0) {
        throw missing.apply("(" + (index / run + origin) + "," + (index % run + origin) + ")");
      }
    }
    return new NumberTable(
        origin == 1 && source == Source.NUM ? Source.PLACED_FLAGS : source,
        values,
        lineOf,
        run,
        sides,
        null);
  }
}
