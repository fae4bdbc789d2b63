package org.micromouse.runtime.maze;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.micromouse.runtime.engine.SavedMap;
import org.micromouse.runtime.maze.Found.Rank;
import org.micromouse.runtime.maze.MazeFormatException.Kind;

/** Reads a maze from a drawing, a table of numbers or a saved map, which it tells by content. */
public final class MazeFiles {
  /** The largest file that is read: many times the wordiest maze of the greatest size. */
  public static final int MAX_BYTES = 1 << 20;

  private static final int USUAL_BYTES = 4096;

  /** A wall beside a gap. */
  private static final Pattern INNER_POSTS = Pattern.compile("([+o*]) {1,3}\\1[-=]{1,3}\\1");

  private MazeFiles() {}

  /** Every failure, that of a missing file too, has a message for the user. */
  public static MazeFile read(Path file) throws MazeFormatException {
    return read(file, ReadOptions.NONE);
  }

  public static MazeFile read(Path file, ReadOptions options) throws MazeFormatException {
    return parse(file.toString(), bytes(file), options);
  }

  /** Reads at most one byte more than the limit, which is enough to detect a larger file. */
  static byte[] bytes(Path file) throws MazeFormatException {
    try (InputStream in = open(file)) {
      // Most files are smaller than this, and so need not be asked for their size.
      byte[] head = new byte[USUAL_BYTES];
      int size = in.readNBytes(head, 0, head.length);
      if (size < head.length) {
        return Arrays.copyOf(head, size);
      }
      byte[] tail = in.readNBytes(MAX_BYTES + 1 - size);
      byte[] all = Arrays.copyOf(head, size + tail.length);
      System.arraycopy(tail, 0, all, size, tail.length);
      return all;
    } catch (IOException problem) {
      throw new MazeFormatException(file.toString(), 0, AtomicFiles.reason(problem));
    }
  }

  /** The older stream is a third quicker on small files, but does not say why it fails. */
  private static InputStream open(Path file) throws IOException {
    try {
      if (file.getFileSystem().equals(FileSystems.getDefault())) {
        return new FileInputStream(file.toFile());
      }
    } catch (FileNotFoundException vague) {
      // The call below fails with the reason.
    }
    return Files.newInputStream(file);
  }

  /** The name stands for the text in messages. */
  public static MazeFile parse(String name, String text) throws MazeFormatException {
    return parse(name, text.getBytes(StandardCharsets.UTF_8));
  }

  public static MazeFile parse(String name, byte[] bytes) throws MazeFormatException {
    return parse(name, bytes, ReadOptions.NONE);
  }

  public static MazeFile parse(String name, byte[] bytes, ReadOptions options)
      throws MazeFormatException {
    if (bytes.length > MAX_BYTES) {
      throw new MazeFormatException(
          Kind.OPAQUE, name, 0, "the file is larger than 1 MB, which is the limit for a maze");
    }
    TableReader tables = new TableReader(name, options);
    List<Found> found = List.of();
    if (SavedMap.isMarked(bytes)) {
      found = List.of(Found.drawing(0, Rank.OTHER, ByteFiles.savedMap(name, bytes)));
    } else if (!ByteFiles.hasOnlyWallBits(bytes)) {
      found = inText(tables, new MazeText(bytes));
    }
    found = found.isEmpty() ? ByteFiles.tables(tables, bytes) : found;
    if (found.isEmpty()) {
      throw noMaze(name, bytes);
    }
    return pick(name, found, options);
  }

  /** In the order of the file. */
  private static List<Found> inText(TableReader tables, MazeText text) {
    List<Found> found = new ArrayList<>();
    List<MazeLine> rest = text.lines();
    if (!text.hasOnlyCells()) {
      rest = Drawings.find(tables.file(), rest, found);
      rest = NumberArrays.find(tables, text, rest, found);
    }
    if (!rest.isEmpty()) {

      NumberRows.find(tables, CellLines.find(tables, rest, found), found);
    }
    if (found.size() > 1) {
      if (found.stream().anyMatch(it -> it.rank() != Rank.SCRAP)) {
        found.removeIf(it -> it.rank() == Rank.SCRAP);
      }
      found.sort(Comparator.comparingInt(Found::line));
      for (int index = found.size() - 1; index >= 0; index--) {
        joinDrawing(found, index);
      }
    }
    return found;
  }

  /**
   * A table and a drawing of its walls, next to it or first in the file, are one maze. The drawing
   * shows its layout, start and goal.
   */
  private static void joinDrawing(List<Found> found, int at) {
    Found table = found.get(at);
    for (int index : new int[] {at - 1, Math.min(at + 1, found.size() - 1), 0}) {
      Found drawing = found.get(Math.max(0, index));
      MazeFile drawn = drawing.maze();
      boolean clean =
          drawn != null
              && (table.rank() != Rank.C_ARRAY
                  || drawn.maze().hasUnknownEdges()
                  || drawn.warnings().isEmpty());
      if (drawing.drawn()
          && drawn != null
          && clean
          && table.readings().stream().anyMatch(drawn.maze()::hasWallsOf)) {
        Optional<MazeFormat> format =
            table.rank() == Rank.C_ARRAY ? Optional.of(MazeFormat.C) : drawn.format();
        MazeFile both =
            new MazeFile(drawn.name(), format, drawn.maze(), drawn.assumed(), drawn.warnings());
        Rank rank = Collections.min(List.of(table.rank(), drawing.rank()));
        found.set(
            index,
            new Found(Math.min(drawing.line(), table.line()), rank, false, both, null, List.of()));
        found.remove(at);
        return;
      }
    }
  }

  private static MazeFile pick(String name, List<Found> found, ReadOptions options)
      throws MazeFormatException {
    int count = found.size();
    int nth =
        options
            .nth()
            .orElseGet(
                () ->
                    1
                        + (count == 1
                            ? 0
                            : found.indexOf(
                                Collections.min(found, Comparator.comparing(Found::rank)))));
    if (nth < 1 || nth > count) {
      String holds = count == 1 ? "only one maze" : count + " mazes";
      throw new MazeFormatException(
          name, 0, "the file holds " + holds + ", so there is none for --nth " + nth);
    }
    Found picked = found.get(nth - 1);
    MazeFile maze = picked.maze();
    if (count == 1 && maze != null) {
      return maze;
    }
    String which = "maze " + nth + " of the " + count + " in the file";
    if (maze == null) {
      MazeFormatException problem = Objects.requireNonNull(picked.problem());
      boolean others = found.stream().anyMatch(it -> !it.isDamaged() && !it.equals(picked));
      throw others
          ? new MazeFormatException(
              name,
              problem.line(),
              problem.reason() + "; this is " + which + ", and --nth picks another")
          : problem;
    }
    return maze.with(
        options.nth().isPresent()
            ? MazeWarning.note(name, picked.line(), which + " is read")
            : new MazeWarning(name, picked.line(), which + " is read; --nth picks another"));
  }

  private static MazeFormatException noMaze(String name, byte[] bytes) {
    MazeText decoded = new MazeText(bytes);
    String text = decoded.whole();
    if (decoded.lines().isEmpty()) {
      return new MazeFormatException(Kind.OPAQUE, name, 1, "the file is empty");
    }
    if (text.indexOf('\0') >= 0) {
      return new MazeFormatException(
          Kind.OPAQUE,
          name,
          1,
          "the file is neither a binary maze nor UTF-8 text;"
              + " if it is UTF-16 ('Unicode' in Notepad), save it as UTF-8");
    }
    for (MazeLine line : decoded.lines()) {
      if (INNER_POSTS.matcher(line.text()).find()) {
        return new MazeFormatException(
            Kind.OTHER_TEXT,
            name,
            line.number(),
            "no maze found: this line looks like the inside of a drawing, but the outer wall is missing or damaged");
      }
    }
    return new MazeFormatException(
        Kind.OTHER_TEXT,
        name,
        1,
        "no maze found: expected a drawn grid, like '+---+', or a table with the four walls of each cell"
            + (text.indexOf('\uFFFD') < 0 ? "" : "; if the file is not UTF-8, save it as UTF-8"));
  }
}
