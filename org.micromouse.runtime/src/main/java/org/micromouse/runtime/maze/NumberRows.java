package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.micromouse.runtime.maze.NumberTable.Source;
import org.micromouse.runtime.maze.Numerals.Word;

/** Finds the tables in lines of numbers, as a spreadsheet or a robot's log has them. */
final class NumberRows {
  /** A size or a version may stand before the cells, in so many numbers. */
  static final int LONGEST_HEADER = 4;

  /** What a log, a dump or a YAML list puts before a row. */
  private static final Pattern LABEL = Pattern.compile("^(?:[^#/]{0,60}(?::|->)|\\s*+-)\\s");

  private record Row(int line, List<String> words) {
    int size() {
      return words.size();
    }
  }

  private final TableReader reader;

  private NumberRows(TableReader reader) {
    this.reader = reader;
  }

  static void find(TableReader reader, List<MazeLine> lines, List<Found> found) {
    if (lines.isEmpty()) {
      return;
    }
    NumberRows finder = new NumberRows(reader);
    List<Row> block = new ArrayList<>();
    for (MazeLine line : lines) {
      List<String> words = words(line);
      if (words.stream().filter(Numerals::isNumber).count() * 2 > words.size()
          || Numerals.areSides(words)) {
        block.add(new Row(line.number(), words));
      } else if (!words.isEmpty()) {
        found.addAll(finder.read(block));
        block.clear();
      }
    }
    found.addAll(finder.read(block));
  }

  private static List<String> words(MazeLine line) {
    List<String> bare = Numerals.cells(Numerals.words(LABEL.matcher(line.text()).replaceFirst("")));
    return bare.size() >= LONGEST_HEADER ? bare : Numerals.cells(Numerals.words(line.text()));
  }

  /** Rows that are one cell each, as four flags. */
  private List<Found> flagRows(List<Row> block, NumberTable flat) {
    if (flat.fault() != null || block.stream().anyMatch(row -> row.size() != 4)) {
      return List.of();
    }
    int[] lines = block.stream().mapToInt(Row::line).toArray();
    int[] bits =
        IntStream.range(0, lines.length).map(i -> CellList.bits(flat.values(), 4 * i)).toArray();
    return Arrays.stream(bits).anyMatch(it -> it < 0)
        ? List.of()
        : reader.read(new NumberTable(Source.FLAGS, bits, lines, 0), TableNotes.NONE);
  }

  /** Rows that are one cell each, as two coordinates and a number. A few may be something else. */
  private List<Found> placedRows(List<Row> block) {
    CellList cells = new CellList(reader.file());
    int suspect = 0;
    for (Row row : block) {
      NumberTable cell = table(List.of(row), 0);
      if (row.size() == 3 && cell.fault() == null && cell.values()[2] < 16) {
        cells.add(cell.values()[0], cell.values()[1], cell.values()[2], row.line());
      } else {
        suspect = row.line();
      }
    }
    return cells.size() * 8 >= block.size() * 7 && cells.isDense()
        ? cells.read(reader, Source.PLACED_NUMBERS, List.of(), TableNotes.NONE, suspect)
        : List.of();
  }

  private List<Found> read(List<Row> block) {
    if (block.stream().mapToInt(Row::size).sum() < TableReader.LEAST_CELLS) {
      return List.of();
    }
    List<NumberTable> tables = evenTables(block);
    if (!tables.isEmpty()) {
      return tables.stream()
          .flatMap(table -> reader.read(table, TableNotes.NONE).stream())
          .toList();
    }
    NumberTable flat = table(block, 0);
    for (int header = 0; header <= LONGEST_HEADER; header++) {
      NumberTable cells = flat.part(header, flat.size());
      boolean ownLines =
          header == 0 || cells.lines()[0] > flat.lines()[header - 1] || block.size() == 1;
      if (ownLines && reader.fits(cells)) {
        return reader.read(cells, TableNotes.NONE);
      }
    }
    List<Found> cells = flagRows(block, flat);
    cells = cells.isEmpty() ? placedRows(block) : cells;
    return cells.isEmpty() ? reader.read(ragged(block), TableNotes.NONE) : cells;
  }

  /** Each stretch of equally long rows, if all of those are mazes and only short lines are left. */
  private List<NumberTable> evenTables(List<Row> block) {
    List<NumberTable> tables = new ArrayList<>();
    int to;
    for (int from = 0; from < block.size(); from = to) {
      int size = block.get(from).size();
      to = from + 1;
      while (to < block.size() && block.get(to).size() == size) {
        to++;
      }
      List<Row> rows = withoutLabels(block.subList(from, to));
      NumberTable table = table(rows, rows.get(0).size());
      if (reader.fits(table)) {
        tables.add(table);
      } else if (table.size() > 2 * LONGEST_HEADER
          && (to > from + 1 || (from > 0 && !isCounting(block.get(from).words())))) {
        return List.of();
      }
    }
    return tables;
  }

  /** Drops a row and a column that only number the others. */
  private static List<Row> withoutLabels(List<Row> labelled) {
    List<Row> rows = new ArrayList<>(labelled);
    if (rows.size() > 3 && isCounting(rows.get(0).words().subList(1, rows.get(0).size()))) {
      rows.remove(0);
    }
    if (rows.get(0).size() > 2
        && isCounting(rows.stream().map(row -> row.words().get(0)).toList())) {
      rows.replaceAll(row -> new Row(row.line(), row.words().subList(1, row.size())));
    }
    return rows;
  }

  private static boolean isCounting(List<String> words) {
    int[] values =
        words.stream().mapToInt(word -> Numerals.value(word.replace(":", ""), 10)).toArray();
    int step = values.length < 4 ? 0 : values[1] - values[0];
    return Math.abs(step) == 1
        && Math.min(values[0], values[values.length - 1]) <= 1
        && IntStream.range(1, values.length).allMatch(i -> values[i] - values[i - 1] == step);
  }

  /** Gives each row the commonest length, and keeps the first that has another as the fault. */
  private NumberTable ragged(List<Row> block) {
    Map<Integer, Integer> cells =
        block.stream().collect(Collectors.groupingBy(Row::size, Collectors.summingInt(Row::size)));
    int run =
        cells.entrySet().stream()
            .max(Comparator.comparingInt(Map.Entry::getValue))
            .orElseThrow()
            .getKey();
    List<Row> rows =
        block.stream()
            .dropWhile(
                row ->
                    (row.size() * 2 <= run && row.size() <= LONGEST_HEADER)
                        || (block.size() > 1
                            && row.equals(block.get(0))
                            && isCounting(row.words())))
            .toList();
    List<Row> even = new ArrayList<>();
    for (Row row : rows) {
      even.add(
          new Row(
              row.line(),
              IntStream.range(0, run)
                  .mapToObj(i -> row.words().get(Math.min(i, row.size() - 1)))
                  .toList()));
      if (even.size() * run > MazeFiles.MAX_BYTES) {
        break;
      }
    }
    even = withoutLabels(even);
    NumberTable table = table(even, run > 1 && even.size() > 1 ? even.get(0).size() : 0);
    return rows.stream()
        .filter(row -> row.size() != run)
        .findFirst()
        .map(
            row ->
                new MazeFormatException(
                    reader.file(),
                    row.line(),
                    "this row has "
                        + row.size()
                        + (row.size() == 1 ? " number" : " numbers")
                        + ", but the others have "
                        + run))
        .map(table::withFault)
        .orElse(table);
  }

  private NumberTable table(List<Row> rows, int run) {
    List<Word> words = new ArrayList<>();
    rows.forEach(row -> row.words().forEach(word -> words.add(new Word(word, row.line()))));
    return Numerals.table(reader.file(), Source.OTHER, words, run);
  }
}
