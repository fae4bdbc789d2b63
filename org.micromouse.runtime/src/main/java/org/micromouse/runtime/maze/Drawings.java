package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.maze.Found.Rank;

/** Finds the drawings in a text. */
final class Drawings {
  private static final Pattern FOLDED_ROW = Pattern.compile("\\|(?:[_ ][_ |]){3,64}+(?<=\\|)");

  private final String file;
  private final List<MazeLine> lines;

  /** Lines before this index were tried as the inside of a box that is no maze. */
  private int tried;

  private Drawings(String file, List<MazeLine> lines) {
    this.file = file;
    this.lines = lines;
  }

  /** Adds the drawings to {@code found}, and returns the lines that are part of none. */
  static List<MazeLine> find(String file, List<MazeLine> lines, List<Found> found) {
    Drawings drawings = new Drawings(file, lines);
    List<MazeLine> rest = new ArrayList<>(lines.size());
    int lengthAbove = 0;
    int index = 0;
    while (index < lines.size()) {
      MazeLine line = lines.get(index);
      DrawingReader reader = line.isLikeCell() ? null : drawings.at(index);
      if (reader == null) {
        rest.add(line);
        index++;
      } else {
        boolean follows = !rest.isEmpty() && rest.get(rest.size() - 1).equals(lines.get(index - 1));
        Found drawing = drawings.result(reader, follows ? lines.get(index - 1) : null);
        MazeFormatException problem = drawing.problem();
        int length = reader.lattice().top().length();
        // A piece without a north wall is the rest of the drawing above, which damage has cut off.
        if (problem != null && problem.line() <= drawing.line() && length == lengthAbove) {
          Found above = found.remove(found.size() - 1);
          drawing =
              above.problem() == null ? Found.damaged(above.line(), above.rank(), problem) : above;
        }
        found.add(drawing);
        lengthAbove = length;
        index = reader.lattice().end();
      }
    }
    return rest;
  }

  private @Nullable DrawingReader at(int index) {
    MazeLine line = lines.get(index);
    if (NorthWall.isPlain(line)) {
      DrawingReader plain = read(NorthWall.plain(line), index + 1);
      DrawingReader other = plain.faults() == 0 ? null : guess(index);
      return other != null && other.faults() == 0 && other.lattice().top().length() == line.length()
          ? other
          : plain;
    }
    return index < tried ? null : guess(index);
  }

  private @Nullable DrawingReader guess(int index) {
    if (index + 2 >= lines.size()) {
      return null;
    }
    List<DrawingReader> readers = new ArrayList<>();
    for (NorthWall top : NorthWall.guesses(lines.get(index), lines.get(index + 1))) {
      readers.add(read(top, index + 1));
    }
    if (isFoldedWithoutNorth(index)) {
      MazeLine north =
          MazeLine.of(lines.get(index).number(), " _".repeat(lines.get(index).length() / 2));
      readers.add(
          0, read(new NorthWall(north, 0, lines.get(index).length(), '_', '|', ' '), index));
    }
    for (DrawingReader reader : readers) {
      tried =
          reader.faults() == 0 || reader.lattice().end() > index + 20
              ? Math.max(tried, reader.lattice().end() - 1)
              : tried;
    }
    DrawingReader best =
        readers.stream()
            .filter(DrawingReader::looksLikeMaze)
            .filter(it -> !coversPlainLine(it, index))
            .min(Comparator.comparingInt(DrawingReader::faults))
            .orElse(null);
    tried = best == null ? tried : 0;
    return best;
  }

  private boolean coversPlainLine(DrawingReader reader, int index) {
    return reader.lattice().top().across() != '-'
        && reader.faults() > 0
        && lines.subList(index, reader.lattice().end()).stream()
            .anyMatch(it -> NorthWall.isPlain(it) && it.text().contains("-"));
  }

  /** Such a drawing may leave out the north wall if it is square, which shows that it is whole. */
  private boolean isFoldedWithoutNorth(int index) {
    int end = index + lines.get(index).length() / 2;
    return isFoldedRow(index)
        && !isFoldedRow(index - 1)
        && IntStream.range(index, end).allMatch(this::isFoldedRow)
        && !isFoldedRow(end);
  }

  private boolean isFoldedRow(int index) {
    return index >= 0
        && index < lines.size()
        && FOLDED_ROW.matcher(lines.get(index).text().strip()).matches();
  }

  private DrawingReader read(NorthWall top, int first) {
    return new DrawingReader(file, new Lattice(top, lines, first));
  }

  private Found result(DrawingReader reader, @Nullable MazeLine above) {
    Lattice lattice = reader.lattice();
    NorthWall top = lattice.top();
    Rank rank =
        !lattice.isPlain()
            ? Rank.OTHER
            : lattice.strips().size() > 1 ? Rank.PLAIN_DRAWING : Rank.SCRAP;
    int line = top.line().number();
    try {
      if (above != null && isRow(above, lattice)) {
        throw new MazeFormatException(
            file, above.number(), "the north outer wall above this row is missing or damaged");
      }
      return Found.drawing(line, rank, reader.result());
    } catch (MazeFormatException damaged) {
      return Found.damaged(line, rank, damaged);
    }
  }

  private static boolean isRow(MazeLine line, Lattice lattice) {
    NorthWall top = lattice.top();
    String signs = top.rowSigns();
    if (lattice.isPlain()) {
      return line.first() == '|' && line.hasOnly(signs);
    }
    int column = top.findRow(line, top.from());
    String row = column == NorthWall.NOWHERE ? "" : line.cut(column, top.length());
    return !row.isEmpty() && !top.isSolid(row) && MazeLine.of(0, row).hasOnly(signs);
  }
}
