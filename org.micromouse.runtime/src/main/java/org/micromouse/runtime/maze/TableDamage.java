package org.micromouse.runtime.maze;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Says what is wrong with a table, in the terms of the layout that it comes nearest to. */
final class TableDamage {
  private static final int MOST_CELLS = 2 * Layout.MAX_SIDE * Layout.MAX_SIDE;

  private TableDamage() {}

  /** Empty if the numbers are near no layout, and so are about something else. */
  static Optional<TableLayout> nearest(NumberTable table) {
    if (table.size() > MOST_CELLS) {
      return Optional.empty();
    }
    int[] values = table.values();
    Optional<LayoutFit> best = best(values, table.run() > 0 ? table.run() : 16);
    if (!table.hasRecords() || table.run() == 0) {
      int longest = Math.min(Layout.MAX_SIDE, values.length / 2);
      best =
          best.filter(fit -> fit.isNear(values))
              .or(() -> best(values, IntStream.rangeClosed(2, longest).toArray()));
    }
    boolean named =
        table.source() != NumberTable.Source.NUM && table.hasRecords() && !table.sides().isEmpty();
    return best.filter(fit -> named || fit.isNear(values))
        .map(LayoutFit::layout)
        .or(() -> intended(table));
  }

  private static Optional<LayoutFit> best(int[] values, int... runs) {
    return Arrays.stream(runs)
        .mapToObj(run -> LayoutFit.all(values, run))
        .flatMap(List::stream)
        .min(
            Comparator.comparingInt(LayoutFit::conflicts)
                .thenComparing(fit -> !fit.layout().isUsual()));
  }

  /** Our own formats are known by their looks, however far they are from a maze. */
  private static Optional<TableLayout> intended(NumberTable table) {
    int size = table.size();
    long walled = Arrays.stream(table.values()).filter(value -> value > 0 && value <= 15).count();
    int side = size > 2 * 16 * 16 ? 32 : 16;
    boolean corner = table.values()[0] >> 2 == 3;
    boolean meant =
        switch (table.source()) {
          case NUM -> true;
          case BYTES -> walled * 2 > size;
          case BRACES ->
              walled * 2 > size
                  && corner
                  && size >= side
                  && (table.fault() != null || Math.abs(size - side * side) <= side);
          default -> false;
        };
    TableLayout layout =
        table.hasRecords() && meant
            ? table.ownLayout()
            : TableLayout.usual(side, (size + side - 1) / side);
    return meant ? Optional.of(layout) : Optional.empty();
  }

  /** Null if the table is a sound maze in this layout. */
  static @Nullable MazeFormatException in(String file, NumberTable table, TableLayout layout) {
    if (table.fault() != null) {
      return table.fault();
    }
    String size = sizeMistake(table, layout);
    if (!size.isEmpty()) {
      return new MazeFormatException(file, table.lines()[table.size() - 1], size);
    }
    MazeFormatException stray = strayBits(file, table, layout);
    if (stray != null) {
      return stray;
    }
    byte[] walls = layout.walls(table.values());
    int width = layout.width();
    int height = layout.height();
    for (int x = 0; x < width; x++) {
      for (int y = 0; y < height; y++) {
        int index = y * width + x;
        // The sides on which the neighbours have walls; outside there are walls all round.
        int facing =
            (y + 1 < height ? walls[index + width] >> 2 & 1 : 1)
                | (x + 1 < width ? walls[index + 1] >> 2 & 2 : 2)
                | (y > 0 ? walls[index - width] << 2 & 4 : 4)
                | (x > 0 ? walls[index - 1] << 2 & 8 : 8);
        if (facing != walls[index]) {
          Heading side = Heading.of(Integer.numberOfTrailingZeros(facing ^ walls[index]));
          return conflict(file, table, layout, new Cell(x, y), side);
        }
      }
    }
    return null;
  }

  private static String sizeMistake(NumberTable table, TableLayout layout) {
    int run = layout.run();
    if (Math.max(layout.width(), layout.height()) > Layout.MAX_SIDE) {
      return MazeFormatException.tooLarge(layout.width() > layout.height() ? "wide" : "high");
    }
    // Nothing else shows that a flat list of a contest maze was cut off behind a long wall.
    boolean flat =
        table.source() == NumberTable.Source.BYTES
            || (table.source() == NumberTable.Source.BRACES && table.run() == 0);
    boolean contest =
        (run == 16 || run == 32) && ((flat && layout.isUsual()) || table.size() % run != 0);
    if (contest && table.size() != run * run) {
      return "expected "
          + run * run
          + " cells ("
          + run
          + "x"
          + run
          + "), but found "
          + table.size();
    }
    return table.size() % run == 0
        ? ""
        : "the "
            + table.size()
            + " cells do not fill rows of "
            + run
            + ": is one missing, or is the file cut short?";
  }

  private static MazeFormatException conflict(
      String file, NumberTable table, TableLayout layout, Cell cell, Heading side) {
    Cell beyond = cell.next(side);
    int index = layout.index(cell.x(), cell.y());
    int line = table.lines()[index];
    if (beyond.x() < 0
        || beyond.y() < 0
        || beyond.x() >= layout.width()
        || beyond.y() >= layout.height()) {
      return mistake(file, line, outerGap(table, layout, cell, side), table, layout);
    }
    if ((layout.walls(table.values()[index]) & side.bit()) == 0) {
      return conflict(file, table, layout, beyond, side.opposite());
    }
    int other = table.lines()[layout.index(beyond.x(), beyond.y())];
    String reason =
        ("two cells disagree: " + cell + " has a wall to the " + side.word())
            + (", but " + beyond + (other == line ? "" : " on line " + other))
            + (" has none to the " + side.opposite().word());
    return mistake(file, line, reason, table, layout);
  }

  private static String outerGap(NumberTable table, TableLayout layout, Cell cell, Heading side) {
    Maze maze = layout.maze(table.values());
    long gaps =
        IntStream.range(0, side.dx() == 0 ? layout.width() : layout.height())
            .filter(
                i ->
                    !maze.hasWall(
                        side.dx() == 0 ? i : cell.x(), side.dx() == 0 ? cell.y() : i, side))
            .count();
    return (layout.meaning() == TableLayout.Meaning.INNER
            ? "the table leaves out the outer wall, but has one to the "
                + side.word()
                + " of "
                + cell
            : "the " + side.word() + " outer wall is open at " + cell)
        + (gaps > 1 ? " and " + (gaps - 1) + " more: is the file cut short?" : "");
  }

  /** Higher bits in many cells are a program's flags; in a single cell they are a slip. */
  private static @Nullable MazeFormatException strayBits(
      String file, NumberTable table, TableLayout layout) {
    int[] values = table.values();
    int count = 0;
    int high = 0;
    for (int i = 0; i < values.length; i++) {
      if (values[i] > 15) {
        count++;
        high = i;
      }
    }
    if (count != 1) {
      return null;
    }
    String reason =
        String.format(
            Locale.ROOT,
            "cell %s is 0x%02X, but its four walls add up to 0x0F at most",
            layout.cell(high),
            values[high]);
    return mistake(file, table.lines()[high], reason, table, layout);
  }

  private static MazeFormatException mistake(
      String file, int line, String reason, NumberTable table, TableLayout layout) {
    boolean known =
        layout.isUsual() && (!table.hasRecords() || table.source() == NumberTable.Source.NUM);
    return new MazeFormatException(
        file,
        line,
        known
            ? reason
            : reason + " (cells counted from (0,0), and read " + layout.describe(table) + ")");
  }
}
