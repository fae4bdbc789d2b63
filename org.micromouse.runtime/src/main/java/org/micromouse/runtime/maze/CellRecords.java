package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Found.Rank;
import org.micromouse.runtime.maze.NumberTable.Source;

/** Reads an array that has an object or a list for each cell, with a flag for each side. */
final class CellRecords {
  /** The coordinates are negative if the cell gives none. */
  private record Entry(int first, int second, int bits, boolean named, int line) {}

  private CellRecords() {}

  /** Empty if the items of the group are neither such cells nor rows of them. */
  static List<Found> read(TableReader reader, Bracketed group, TableNotes notes) {
    if (group.items.size() < 2 || !group.items.stream().allMatch(item -> item.isGroup)) {
      return List.of();
    }
    boolean rows =
        group.items.stream()
            .allMatch(
                item ->
                    item.items.size() > 1
                        && item.items.stream().allMatch(it -> it.isGroup && it.key.isEmpty()));
    List<Bracketed> items =
        rows ? group.items.stream().flatMap(row -> row.items.stream()).toList() : group.items;
    List<Entry> entries = new ArrayList<>();
    int odd = 0;
    for (Bracketed item : items) {
      Entry entry = entry(item);
      odd = entry == null && odd == 0 ? item.line : odd;
      entries.add(entry == null ? new Entry(-1, -1, Numerals.NONE, false, item.line) : entry);
    }
    List<Entry> whole = entries.stream().filter(it -> it.bits() >= 0).toList();
    if (whole.size() < TableReader.LEAST_CELLS || whole.size() * 4 < entries.size() * 3) {
      return List.of();
    }
    List<Heading> sides = whole.get(0).named() ? Heading.ALL : List.of();
    MazeFormatException fault =
        odd == 0
            ? null
            : new MazeFormatException(
                reader.file(),
                odd,
                "expected a cell with 0, 1, true or false for each of its four sides");
    int run = rows ? group.items.get(0).items.size() : 0;
    if (whole.stream().anyMatch(it -> Math.min(it.first(), it.second()) < 0)) {
      int[] values = entries.stream().mapToInt(it -> Math.max(0, it.bits())).toArray();
      int[] lines = entries.stream().mapToInt(Entry::line).toArray();
      Optional<Bracketed> ragged =
          group.items.stream().filter(row -> rows && row.items.size() != run).findFirst();
      if (ragged.isPresent() && fault == null) {
        String reason =
            "this row has " + ragged.get().items.size() + " cells, but the first has " + run;
        return List.of(
            Found.damaged(
                group.line,
                Rank.OTHER,
                new MazeFormatException(reader.file(), ragged.get().line, reason)));
      }
      return reader.read(new NumberTable(Source.FLAGS, values, lines, run, sides, fault), notes);
    }
    CellList cells = new CellList(reader.file());
    whole.forEach(it -> cells.add(it.first(), it.second(), it.bits(), it.line()));
    if (!cells.isDense()) {
      return List.of();
    }
    return fault == null
        ? cells.read(reader, Source.PLACED_FLAGS, sides, notes, 0)
        : List.of(Found.damaged(group.line, Rank.OTHER, fault));
  }

  private static @Nullable Entry entry(Bracketed cell) {
    int[] fields = new int[6];
    Arrays.fill(fields, Numerals.NONE);
    boolean named = fill(cell, fields);
    int bits = CellList.bits(fields, 2);
    return bits < 0 ? null : new Entry(fields[0], fields[1], bits, named, cell.line);
  }

  /** Fills in the coordinates and the four flags, and returns whether the flags have names. */
  private static boolean fill(Bracketed cell, int[] fields) {
    int size = cell.items.size();
    if ((size == 4 || size == 6)
        && cell.items.stream().allMatch(it -> it.key.isEmpty() && !it.isGroup)) {
      for (int i = 0; i < size; i++) {
        fields[fields.length - size + i] = Numerals.value(cell.items.get(i).text, 10);
      }
      return false;
    }
    boolean named = false;
    for (Bracketed item : cell.items) {
      Heading side = item.key.isEmpty() ? null : Numerals.side(item.key);
      if (item.isGroup) {
        named |= item.key.contains("wall") && fill(item, fields);
      } else if (item.key.equals("walls")
          && Numerals.value(item.text, 10) >> 4 == 0
          && fields[2] < 0) {
        for (int bit = 0; bit < 4; bit++) {
          fields[2 + bit] = Numerals.value(item.text, 10) >> bit & 1;
        }
      } else if (side != null) {
        fields[2 + side.index()] = Numerals.value(item.text, 10);
        named = true;
      } else if (Numerals.axis(item.key) >= 0) {
        fields[Numerals.axis(item.key)] = Numerals.value(item.text, 10);
      }
    }
    return named;
  }
}
