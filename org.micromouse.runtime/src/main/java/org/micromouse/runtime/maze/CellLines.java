package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Found.Rank;
import org.micromouse.runtime.maze.NumberTable.Source;

/** Finds a table that has a line for each cell, like {@code X Y N E S W}. Other lines are notes. */
final class CellLines {
  private static final int FIELDS = 6;
  private static final String SHAPE = "expected 'X Y N E S W': a cell, then 0 or 1 for each wall";
  private static final String DIGITS_AND_SEPARATORS = "0123456789 \t,;";

  private static final Pattern ENDS_IN_FLAG = Pattern.compile("(?i)(?:[01\"]|true|false)[ \t]*+$");
  private static final Pattern FOUR_NUMBERS =
      Pattern.compile("[ \t,;]*+(?:\\d++(?:[ \t,;]++|$)){4}");

  /** Where a line of names puts the two coordinates and the four sides. */
  @SuppressWarnings("ArrayRecordComponent") // Headers are never compared.
  private record Header(int line, String separator, int[] columns, List<Heading> sides) {
    boolean isUsual() {
      return Math.abs(columns[0] - columns[1]) == 1
          && columns[2] == Math.max(columns[0], columns[1]) + 1
          && columns[5] == columns[2] + 3;
    }
  }

  private final TableReader reader;
  private final List<MazeLine> lines;
  private final CellList cells;
  private final List<MazeLine> rest = new ArrayList<>();
  private int attempts;
  private int exact;
  private int faulty;
  private int longer;
  private int lackingAFlag;

  /** A line that is a note, unless a cell turns out to be missing. */
  private int suspect;

  private CellLines(TableReader reader, List<MazeLine> lines, @Nullable Header header) {
    this.reader = reader;
    this.lines = lines;
    cells = new CellList(reader.file());
    int[] fields = new int[FIELDS];
    for (MazeLine line : lines) {
      take(line, header == null ? numbers(line, fields) : numbers(line, header, fields), fields);
    }
  }

  /** Adds the mazes to {@code found}, and returns the lines that are part of none. */
  static List<MazeLine> find(TableReader reader, List<MazeLine> lines, List<Found> found) {
    CellLines plain = new CellLines(reader, lines, null);
    Header header = plain.rest.isEmpty() ? null : header(plain.rest);
    List<Found> mazes =
        plain.read(Source.NUM, header != null && header.isUsual() ? header.sides() : List.of());
    if (header != null && (mazes.isEmpty() || mazes.get(0).maze() == null)) {
      CellLines named = new CellLines(reader, lines, header);
      List<Found> others = named.read(Source.PLACED_FLAGS, header.sides());
      if (!others.isEmpty()
          && (mazes.isEmpty()
              || !header.isUsual()
              || !header.sides().equals(Heading.ALL)
              || others.get(0).maze() != null)) {
        found.addAll(others);
        return named.rest;
      }
    }
    found.addAll(mazes);
    return mazes.isEmpty() ? lines : plain.rest;
  }

  private void take(MazeLine line, int count, int[] fields) {
    int bits = count >= FIELDS ? CellList.bits(fields, 2) : Numerals.NONE;
    // A size may stand above the cells, a year anywhere, and a note may begin with a number.
    boolean cellLike = count > 0 && fields[0] < Layout.MAX_SIDE;
    attempts += cellLike && count > 3 ? 1 : 0;
    if (bits >= 0 && (count == FIELDS || cellLike)) {
      cells.add(fields[0], fields[1], bits, line.number());
      exact += count == FIELDS ? 1 : 0;
      longer =
          longer == 0 && count > FIELDS && line.hasOnly(DIGITS_AND_SEPARATORS)
              ? line.number()
              : longer;
      return;
    }
    rest.add(line);
    boolean threeFlags = count == FIELDS - 1 && (fields[2] | fields[3] | fields[4]) <= 1;
    lackingAFlag += threeFlags && cellLike && fields[0] > 1 ? 1 : 0;
    boolean bare =
        cellLike
            && (count > 3
                ? FOUR_NUMBERS.matcher(line.text()).lookingAt()
                : line.hasOnly(DIGITS_AND_SEPARATORS));
    if (faulty == 0 && bare && (count > 3 || cells.size() > 0)) {
      faulty = line.number();
    } else if (ENDS_IN_FLAG.matcher(line.text()).find() || (cellLike && count > 1)) {
      suspect = line.number();
    }
  }

  private List<Found> read(Source source, List<Heading> sides) {
    if (lackingAFlag >= TableReader.LEAST_CELLS && lackingAFlag * 3 >= attempts) {
      int line = faulty > 0 ? faulty : suspect;
      return List.of(
          Found.damaged(line, Rank.SCRAP, new MazeFormatException(reader.file(), line, SHAPE)));
    }
    boolean usual = source == Source.NUM && exact * 2 >= Math.max(1, attempts);
    if (!usual && !(cells.size() * 2 >= attempts && cells.isDense())) {
      return List.of();
    }
    int mistake = faulty > 0 || exact * 2 < cells.size() ? faulty : longer;
    List<Found> found = new ArrayList<>();
    for (CellList maze : cells.mazes()) {
      try {
        if (mistake > 0) {
          throw new MazeFormatException(reader.file(), mistake, SHAPE);
        }
        found.addAll(reader.read(maze.table(source, sides, this::missing), TableNotes.NONE));
      } catch (MazeFormatException damaged) {
        found.add(
            Found.damaged(maze.firstLine(), maze.isDense() ? Rank.CELL_LIST : Rank.SCRAP, damaged));
      }
    }
    return found;
  }

  private MazeFormatException missing(String cell) {
    String missing = "no line states cell " + cell;
    return suspect > 0
        ? new MazeFormatException(reader.file(), suspect, missing + "; " + SHAPE)
        : new MazeFormatException(
            reader.file(),
            lines.get(lines.size() - 1).number(),
            missing + ": is the file cut short?");
  }

  /** Counts the numbers that the line begins with, and keeps the first six. */
  private static int numbers(MazeLine line, int[] fields) {
    int count = 0;
    int number = -1;
    byte[] signs = line.ascii();
    int end = line.offset() + line.end();
    for (int i = line.offset() + line.start(); i <= end; i++) {
      int sign = i < end ? signs[i] : ' ';
      if (sign >= '0' && sign <= '9' && number < Layout.MAX_SIDE) {
        number = Math.max(0, number) * 10 + sign - '0';
      } else if ((sign != ' ' && sign != ',' && sign != ';' && sign != '\t') || count == FIELDS) {
        return anyNumbers(line, fields);
      } else if (number >= 0) {
        fields[count++] = number;
        number = -1;
      }
    }
    return count;
  }

  /** The same in any notation, which takes several times as long. */
  private static int anyNumbers(MazeLine line, int[] fields) {
    int count = 0;
    for (String word : Numerals.words(line.text())) {
      int value = Numerals.value(word, 10);
      if (value < 0) {
        break;
      }
      if (count < FIELDS) {
        fields[count] = value;
      }
      count++;
    }
    return count;
  }

  /** The same for the columns that a header names. */
  private static int numbers(MazeLine line, Header header, int[] fields) {
    String[] words = split(line, header.separator());
    int count = 0;
    while (count < FIELDS
        && line.number() > header.line()
        && header.columns()[count] < words.length) {
      fields[count] = Numerals.value(words[header.columns()[count]], 10);
      if (fields[count] < 0) {
        break;
      }
      count++;
    }
    return count;
  }

  private static String[] split(MazeLine line, String separator) {
    String text = separator.equals(" +") ? line.text().strip() : line.text();
    return Arrays.stream(text.split(separator, -1))
        .map(it -> it.replace("\"", "").strip())
        .toArray(String[]::new);
  }

  private static @Nullable Header header(List<MazeLine> lines) {
    for (MazeLine line : lines.subList(0, Math.min(lines.size(), Layout.MAX_SIDE))) {
      String separator =
          List.of(";", "\t", ",").stream().filter(line.text()::contains).findFirst().orElse(" +");
      String[] names = split(line, separator);
      int[] columns = {-1, -1, 0, 0, 0, 0};
      List<Heading> sides = new ArrayList<>();
      for (int column = 0; column < Math.min(names.length, Layout.MAX_SIDE); column++) {
        int axis = Numerals.axis(names[column]);
        Heading side = Numerals.side(names[column]);
        if (axis >= 0) {
          columns[axis] = column;
        } else if (side != null && !sides.contains(side)) {
          columns[2 + sides.size()] = column;
          sides.add(side);
        }
      }
      if (sides.size() == 4 && columns[0] >= 0 && columns[1] >= 0) {
        return new Header(line.number(), separator, columns, sides);
      }
    }
    return null;
  }
}
