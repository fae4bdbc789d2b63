package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** The numbers of mms: a line {@code X Y N E S W} for each cell, in any order. */
final class NumFormat {
  private static final int FIELDS = 6;
  private static final int HUGE = 1_000_000;
  private static final String DIGITS = "0123456789";
  private static final String SEPARATORS = " \t,;";
  private static final String SHAPE = "expected 'X Y N E S W': a cell, then 0 or 1 for each wall";

  private record Entry(int x, int y, int walls, int line) {}

  private NumFormat() {}

  static String write(Maze maze) {
    StringBuilder text = new StringBuilder();
    for (int x = 0; x < maze.layout().width(); x++) {
      for (int y = 0; y < maze.layout().height(); y++) {
        text.append(x).append(' ').append(y);
        for (Heading side : Heading.ALL) {
          text.append(maze.hasWall(x, y, side) ? " 1" : " 0");
        }
        text.append('\n');
      }
    }
    return text.toString();
  }

  /** Empty if no line states a cell. Lines of words are ignored as titles and notes. */
  static Optional<MazeFile> read(Lines line) throws MazeFormatException {
    List<Entry> entries = new ArrayList<>();
    int[] fields = new int[FIELDS];
    int faulty = 0;
    int suspect = 0;

    while (line.next()) {
      int count = numbers(line, fields);
      int walls = count == FIELDS ? walls(fields) : -1;
      if (walls >= 0) {
        entries.add(new Entry(fields[0], fields[1], walls, line.number()));
        if (Math.max(fields[0], fields[1]) >= Layout.MAX_SIDE) {
          throw line.mistake(CellTable.tooLarge(fields[0] > fields[1] ? "wide" : "high"));
        }
      } else if (faulty == 0 && isFaultyCell(line, count, fields[0], entries)) {
        faulty = line.number();
      } else if ("01".indexOf(line.at(line.length() - 1)) >= 0) {
        // A note, unless a cell turns out to be missing.
        suspect = line.number();
      }
    }
    if (entries.isEmpty()) {
      return Optional.empty();
    }
    if (faulty > 0) {
      throw new MazeFormatException(line.file(), faulty, SHAPE);
    }
    return Optional.of(assemble(entries, line, suspect));
  }

  private static MazeFile assemble(List<Entry> entries, Lines line, int suspect)
      throws MazeFormatException {
    int width = entries.stream().mapToInt(Entry::x).max().orElseThrow() + 1;
    int height = entries.stream().mapToInt(Entry::y).max().orElseThrow() + 1;
    CellTable table = new CellTable(line.file(), width, height);
    for (Entry entry : entries) {
      table.put(entry.x(), entry.y(), entry.walls(), entry.line());
    }
    for (int x = 0; x < width; x++) {
      for (int y = 0; y < height; y++) {
        if (!table.has(x, y)) {
          String missing = "no line states cell " + new Cell(x, y);
          throw suspect > 0
              ? new MazeFormatException(line.file(), suspect, missing + "; " + SHAPE)
              : line.mistake(missing + ": is the file cut short?");
        }
      }
    }
    return table.finish(MazeFormat.NUM);
  }

  /** A size may stand above the cells, a year anywhere, and a note may begin with a number. */
  private static boolean isFaultyCell(Lines line, int numbers, int first, List<Entry> above) {
    if (numbers == 0 || first >= Layout.MAX_SIDE) {
      return false;
    }
    return numbers > 3 || (!above.isEmpty() && line.hasOnly(DIGITS + SEPARATORS));
  }

  /** Counts the numbers that the line begins with, and keeps the first six. */
  private static int numbers(Lines line, int[] fields) {
    int count = 0;
    int value = -1;
    for (int i = 0; i <= line.length(); i++) {
      int character = i < line.length() ? line.at(i) : ' ';
      if (character >= '0' && character <= '9') {
        value = Math.min(HUGE, Math.max(value, 0) * 10 + character - '0');
      } else if (SEPARATORS.indexOf(character) < 0) {
        break;
      } else if (value >= 0) {
        fields[Math.min(count++, FIELDS - 1)] = value;
        value = -1;
      }
    }
    return count;
  }

  private static int walls(int[] fields) {
    int bits = 0;
    for (int side = 0; side < 4; side++) {
      if (fields[2 + side] > 1) {
        return -1;
      }
      bits |= fields[2 + side] << side;
    }
    return bits;
  }
}
