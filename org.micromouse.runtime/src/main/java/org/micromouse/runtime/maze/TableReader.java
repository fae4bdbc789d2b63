package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Found.Rank;
import org.micromouse.runtime.maze.NumberTable.Source;
import org.micromouse.runtime.maze.TableLayout.Meaning;

/**
 * Reads a {@link NumberTable} in the layout that it fits. The walls leave a maze's eight turned and
 * mirrored forms, and a start cell that opens only to the north chooses among those.
 */
final class TableReader {
  /** Fewer numbers fit some layout by chance. */
  static final int LEAST_CELLS = 6;

  private final String file;
  private final ReadOptions options;

  TableReader(String file, ReadOptions options) {
    this.file = file;
    this.options = options;
  }

  String file() {
    return file;
  }

  /** Whether the table is in a format that we write, whose layout is never guessed. */
  boolean isOwn(NumberTable table) {
    return table.ownFormat() != null && TableDamage.in(file, table, table.ownLayout()) == null;
  }

  boolean fits(NumberTable table) {
    return !exact(table).isEmpty() || !blocks(table).isEmpty();
  }

  /** The mazes in a table, sound or damaged; none if it is about something else. */
  List<Found> read(NumberTable table, TableNotes notes) {
    if (isOwn(table)) {
      return List.of(own(table));
    }
    List<TableLayout> fits = exact(table);
    if (fits.isEmpty()) {
      List<Found> blocks = blocks(table);
      return blocks.isEmpty() && (table.hasRecords() || table.size() >= LEAST_CELLS)
          ? TableDamage.nearest(table)
              .map(layout -> List.of(damaged(table, layout)))
              .orElse(List.of())
          : blocks;
    }
    List<NumberTable> parts = parts(table, fits.get(0));
    List<TableLayout> forms = LayoutChoice.alike(fits);
    if (parts.size() == 1 || forms.stream().anyMatch(it -> options.layout().contains(it.size()))) {
      return List.of(choose(table, fits, notes));
    }
    List<TableLayout> allowed = LayoutChoice.prefer(forms, options::allows);
    TableLayout whole = LayoutChoice.likely(table, allowed, notes).get(0);
    if (whole.meaning() == Meaning.INNER && options.nth().isEmpty()) {
      // Without outer walls, mazes meet in a line of openings, which one maze may have too.
      String reason =
          "the table has no outer wall, and may be one maze or "
              + parts.size()
              + ". Choose --layout "
              + whole.size()
              + " for one, or --nth 1 for the first";
      int line = table.lines()[0];
      return List.of(
          Found.damaged(line, table.rank(), new MazeFormatException(file, line, reason)));
    }
    return parts.stream().flatMap(part -> read(part, notes).stream()).toList();
  }

  private static List<TableLayout> exact(NumberTable table) {
    int[] values = table.values();
    if (values.length < LEAST_CELLS || !varies(values)) {
      return List.of();
    }
    boolean rows = table.run() > 1 && table.run() < values.length;
    List<TableLayout> fits =
        new ArrayList<>(rows ? LayoutFit.exact(values, table.run()) : List.of());
    if (fits.isEmpty() && !(table.run() > 0 && table.hasRecords())) {
      for (int run = 2; run <= Math.min(Layout.MAX_SIDE, values.length / 2); run++) {
        fits.addAll(LayoutFit.exact(values, run));
      }
      // Cells with four walls fit any shape, so they are no sign of an unusual one.
      fits.removeIf(
          it ->
              it.runs() % it.run() != 0
                  && Arrays.stream(values).filter(value -> it.walls(value) == 15).count() * 3
                      > values.length);
    }
    return fits;
  }

  /** In a maze that is more than a corridor, each of the four bits is set in only some cells. */
  private static boolean varies(int[] values) {
    int differing = 0;
    for (int value : values) {
      differing |= (value ^ values[0]) & 15;
    }
    return differing == 15;
  }

  /** A table of 0 and 1 with a number for each post and edge too is a drawing in digits. */
  private List<Found> blocks(NumberTable table) {
    int[] values = table.values();
    int run = table.run();
    if (table.fault() != null
        || table.hasRecords()
        || run < 5
        || run > values.length
        || Arrays.stream(values, 0, run).anyMatch(it -> it > 1)) {
      return List.of();
    }
    List<MazeLine> lines = new ArrayList<>();
    for (int from = 0; from + run <= values.length; from += run) {
      StringBuilder signs = new StringBuilder();
      Arrays.stream(values, from, from + run)
          .forEach(
              it ->
                  signs.append(
                      it == values[0] ? '#' : it < 2 ? ' ' : (char) ('0' + Math.min(it, 9))));
      lines.add(MazeLine.of(table.lines()[from], signs.toString()));
    }
    List<Found> found = new ArrayList<>();
    return Drawings.find(file, lines, found).isEmpty() ? found : List.of();
  }

  /**
   * Mazes that follow one another look like one that long walls divide into squares or paragraphs.
   */
  private static List<NumberTable> parts(NumberTable table, TableLayout layout) {
    int run = layout.run();
    int[] lines = table.lines();
    List<NumberTable> parts = new ArrayList<>();
    int from = 0;
    for (int to = 2 * run; !table.hasRecords() && to <= table.size() - 2 * run; to += run) {
      boolean square = to - from == run * run && table.size() % (run * run) == 0;
      boolean paragraph =
          lines[to] - lines[to - 1] > Math.max(1, lines[to - run] - lines[to - run - 1]);
      if ((square || paragraph)
          && Arrays.stream(table.values(), to - run, to)
              .allMatch(it -> (layout.walls(it) & Heading.EAST.bit()) != 0)) {
        parts.add(table.part(from, to));
        from = to;
      }
    }
    parts.add(table.part(from, table.size()));
    return parts;
  }

  private Found own(NumberTable table) {
    TableLayout usual = table.ownLayout();
    Rank rank = table.source() == Source.BRACES ? Rank.C_ARRAY : table.rank();
    if (!options.allows(usual)) {
      Found chosen = choose(table, LayoutFit.exact(table.values(), usual.run()), TableNotes.NONE);
      return new Found(
          chosen.line(), rank, false, chosen.maze(), chosen.problem(), chosen.readings());
    }
    Maze maze = usual.maze(table.values());
    MazeFile read =
        new MazeFile(file, Optional.ofNullable(table.ownFormat()), maze, Assumed.BOTH, List.of());
    boolean named = !table.sides().isEmpty();
    if (options.layout().isEmpty()
        && (named || usual.startWalls(table.values()) != LayoutChoice.START)) {
      List<TableLayout> others =
          usual.turnedAndMirrored().stream()
              .filter(
                  it ->
                      named
                          ? it.sides().equals(table.sides())
                          : it.startWalls(table.values()) == LayoutChoice.START)
              .filter(it -> !it.maze(table.values()).equals(maze))
              .toList();
      String cause =
          named
              ? "the names of the columns suggest"
              : "its start cell does not open only to the north, which suggests";
      if (!others.isEmpty()) {
        read =
            read.with(
                new MazeWarning(
                    file,
                    0,
                    "the table is read "
                        + usual.describe(table)
                        + "; but "
                        + cause
                        + " another layout, with the maze turned or mirrored. If so, give "
                        + LayoutChoice.list(table, others)
                        + "; if not, --layout "
                        + usual.order().word()));
      }
    }
    return new Found(table.lines()[0], rank, false, read, null, List.of(maze));
  }

  private Found choose(NumberTable table, List<TableLayout> fits, TableNotes notes) {
    int line = table.lines()[0];
    List<TableLayout> all = LayoutChoice.alike(fits);
    if (TableDamage.in(file, table, fits.get(0)) != null) {
      return damaged(table, fits.get(0));
    }
    List<TableLayout> allowed = all.stream().filter(options::allows).toList();
    if (allowed.isEmpty()) {
      String reason =
          "the table does not fit --layout " + String.join(",", options.layout()) + "; it fits ";
      return Found.damaged(
          line,
          table.rank(),
          new MazeFormatException(
              file,
              line,
              reason + LayoutChoice.list(table, LayoutChoice.likely(table, all, notes))));
    }
    List<Maze> readings = allowed.stream().map(it -> it.maze(table.values())).toList();
    List<TableLayout> likely = LayoutChoice.likely(table, allowed, notes);
    if (likely.size() > 1) {
      boolean starts =
          likely.stream().allMatch(it -> it.startWalls(table.values()) == LayoutChoice.START);
      String reason =
          "the table fits several layouts, which give the maze turned or mirrored"
              + (likely.stream().map(TableLayout::meaning).distinct().count() > 1
                  ? " or with walls for openings"
                  : "")
              + ", and "
              + (starts
                  ? "each of these has a start cell that opens north"
                  : "its start cell does not tell which is meant")
              + ". Choose "
              + LayoutChoice.list(table, likely);
      return new Found(
          line, table.rank(), false, null, new MazeFormatException(file, line, reason), readings);
    }
    return new Found(
        line, table.rank(), false, notes.apply(result(table, likely.get(0))), null, readings);
  }

  private MazeFile result(NumberTable table, TableLayout layout) {
    int line = table.lines()[0];
    String taken =
        "the table is read " + layout.describe(table) + " (--layout " + layout.order().word() + ")";
    MazeFile read =
        new MazeFile(
            file,
            Optional.empty(),
            layout.maze(table.values()),
            Assumed.BOTH,
            List.of(MazeWarning.note(file, line, taken)));
    int[] high = Arrays.stream(table.values()).map(it -> it >> 4).distinct().toArray();
    if (high.length > 1) {
      return read.with(
          new MazeWarning(
              file,
              line,
              "the bits above 8 differ between cells and are ignored; if they say what a robot has seen, this map is not the whole maze"));
    }
    return high[0] == 0
        ? read
        : read.with(
            MazeWarning.note(
                file, line, "the bits above 8 are the same in every cell, and are ignored"));
  }

  private Found damaged(NumberTable table, TableLayout nearest) {
    TableLayout layout = nearest;
    if (table.size() % nearest.run() == 0) {
      List<TableLayout> forms =
          LayoutChoice.prefer(LayoutChoice.alike(List.of(nearest)), options::allows);
      forms = LayoutChoice.connected(table, forms);
      forms =
          LayoutChoice.prefer(
              LayoutChoice.prefer(forms, it -> it.sides().equals(table.sides())),
              TableLayout::isUsual);
      forms =
          LayoutChoice.prefer(
              forms, it -> it.sides().equals(Heading.ALL) && !it.order().fromEast());
      layout =
          LayoutChoice.prefer(forms, it -> it.startWalls(table.values()) == LayoutChoice.START)
              .get(0);
    }
    MazeFormatException problem = TableDamage.in(file, table, layout);
    boolean array = table.source() == Source.BRACES && layout.isUsual() && layout.run() % 16 == 0;
    return Found.damaged(
        table.lines()[0],
        array ? Rank.C_ARRAY : table.rank(),
        problem == null
            ? new MazeFormatException(
                file, table.lines()[0], "the table is too small to show its layout")
            : problem);
  }
}
