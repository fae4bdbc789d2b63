package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.NumberTable.Source;
import org.micromouse.runtime.maze.Numerals.Word;

/** Finds the tables in the arrays and strings of source code and JSON. */
final class NumberArrays {
  /** Code is full of short arrays, of which one would fit a layout by chance. */
  private static final int LEAST_CELLS = 9;

  private final TableReader reader;
  private final BitSet used = new BitSet();

  private NumberArrays(TableReader reader) {
    this.reader = reader;
  }

  /** Adds the mazes to {@code found}, and returns those of the lines that are part of none. */
  static List<MazeLine> find(
      TableReader reader, MazeText text, List<MazeLine> lines, List<Found> found) {
    if (!hasBrackets(lines)) {
      return lines;
    }
    NumberArrays arrays = new NumberArrays(reader);
    found.addAll(arrays.within(Bracketed.parse(text.whole()), TableNotes.NONE));
    return lines.stream().filter(line -> !arrays.used.get(line.number())).toList();
  }

  private static boolean hasBrackets(List<MazeLine> lines) {
    for (MazeLine line : lines) {
      if (!line.isLikeCell() && Signs.hasAny(line.text(), "{[(=")) {
        return true;
      }
    }
    return false;
  }

  private List<Found> within(Bracketed group, TableNotes notes) {
    List<Found> found = new ArrayList<>();
    for (Bracketed item : group.items) {
      List<Found> mazes = item.isGroup ? read(item, notes) : List.of();
      // A short array that is only near a maze is rather one row of a table in lines.
      if (mazes.size() == 1 && mazes.get(0).isDamaged() && mayBeRow(item)) {
        used.clear(item.line);
      } else {
        found.addAll(mazes);
      }
    }
    return found;
  }

  private static boolean mayBeRow(Bracketed array) {
    return array.text.equals("[")
        && array.line == array.lastLine
        && array.items.size() <= Layout.MAX_SIDE
        && array.items.stream().noneMatch(it -> it.isGroup);
  }

  private List<Found> read(Bracketed group, TableNotes outer) {
    NumberTable table = table(group);
    List<Found> found =
        table != null && reader.isOwn(table)
            ? reader.read(table, outer)
            : CellRecords.read(reader, group, outer);
    found = found.isEmpty() && table == null ? drawing(group) : found;
    if (found.isEmpty()) {
      // The inner arrays are mazes of their own if one of them is whole, and else its rows.
      boolean rows =
          table != null && table.run() > 0 && group.items.stream().noneMatch(this::holdsWholeMaze);
      found = table != null && rows ? reader.read(table, outer) : List.of();
    }
    if (found.isEmpty()) {
      List<Found> inner = within(group, notes(group, outer));
      if (table == null || table.run() > 0 || inner.stream().anyMatch(it -> !it.isDamaged())) {
        return inner;
      }
      found = inner.size() == 1 ? inner : reader.read(table, outer);
    }
    if (!found.isEmpty()) {
      used.set(group.line, group.lastLine + 1);
    }
    return found;
  }

  /** An array with a character for each post, edge and cell is a drawing. */
  private List<Found> drawing(Bracketed group) {
    List<MazeLine> lines = new ArrayList<>();
    for (Bracketed row : group.items) {
      if (row.items.isEmpty()
          || row.items.stream().anyMatch(it -> it.isGroup || it.text.length() != 1)) {
        return List.of();
      }
      lines.add(
          MazeLine.of(
              row.line, row.items.stream().map(it -> it.text).collect(Collectors.joining())));
    }
    List<Found> found = new ArrayList<>();
    return Drawings.find(reader.file(), lines, found).isEmpty() ? found : List.of();
  }

  private boolean holdsWholeMaze(Bracketed item) {
    NumberTable table = table(item);
    return table != null && (table.run() > 0 || reader.fits(table));
  }

  /** Null for a group that is too small, or has much else but numbers. */
  private @Nullable NumberTable table(Bracketed group) {
    List<Word> words = group.words();
    if (words.size() < LEAST_CELLS || (!group.closed && group.text.equals("("))) {
      return null;
    }
    int others = 0;
    for (Word word : words) {
      others += Numerals.isNumber(word.text()) ? 0 : 1;
    }
    if ((others * 8 > words.size() && !Numerals.areSides(words.stream().map(Word::text).toList()))
        || group.items.stream().anyMatch(item -> item.isGroup && !item.key.isEmpty())) {
      return null;
    }
    int[] lengths =
        group.items.stream()
            .mapToInt(item -> item.isGroup ? item.words().size() : 0)
            .distinct()
            .toArray();
    int run = lengths.length == 1 && group.items.size() > 1 ? lengths[0] : 0;
    NumberTable table =
        Numerals.table(
            reader.file(), group.text.equals("{") ? Source.BRACES : Source.OTHER, words, run);
    String closing = group.text.equals("{") ? "'}'" : "']'";
    return group.closed
        ? table
        : table.withFault(
            new MazeFormatException(
                reader.file(),
                group.lastLine,
                "the array has no closing " + closing + ": is the file cut short?"));
  }

  /** What the named members of an object say about a table in it. */
  private static TableNotes notes(Bracketed object, TableNotes outer) {
    int width = outer.width();
    int height = outer.height();
    List<Cell> start = new ArrayList<>();
    List<Cell> goal = new ArrayList<>();
    int line = 0;
    boolean plain = true;
    for (Bracketed item : object.items) {
      switch (item.key) {
        case "width", "cols", "columns" -> width = Numerals.value(item.text, 10);
        case "height", "rows" -> height = Numerals.value(item.text, 10);
        case "start", "goal", "goals", "end", "finish", "target" -> {
          plain &= addCells(item, item.key.equals("start") ? start : goal);
          line = line == 0 ? item.line : line;
        }
        default -> {}
      }
    }
    return line == 0
        ? new TableNotes(width, height, outer.start(), outer.goal(), outer.line(), outer.plain())
        : new TableNotes(width, height, start, goal, line, plain);
  }

  /** Returns false unless the item is a pair, an object of x and y, or a list of those. */
  private static boolean addCells(Bracketed item, List<Cell> cells) {
    if (item.items.stream().allMatch(it -> it.isGroup && it.key.isEmpty())) {
      return item.isGroup && item.items.stream().allMatch(it -> addCells(it, cells));
    }
    if (item.items.size() != 2) {
      return false;
    }
    String keys = item.items.get(0).key + item.items.get(1).key;
    int first = Numerals.value(item.items.get(0).text, 10);
    int second = Numerals.value(item.items.get(1).text, 10);
    cells.add(keys.equals("yx") ? new Cell(second, first) : new Cell(first, second));
    return first >= 0 && second >= 0 && List.of("", "xy", "yx").contains(keys);
  }
}
