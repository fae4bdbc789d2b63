package org.micromouse.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFiles;

/**
 * Other people's contest mazes with their known results, from the folder that the environment
 * variable {@code MOUSE_MAZES} names. Without it, a test that asks for them is skipped.
 */
public final class ContestMazes {
  /** A maze and its row of {@code expected.csv}, whose numbers are empty without a route. */
  public record Entry(
      String set,
      String name,
      Path file,
      Maze maze,
      OptionalInt shortest,
      OptionalInt floodMoves,
      OptionalInt bestProverMoves) {
    public boolean solvable() {
      return shortest.isPresent();
    }

    @Override
    public String toString() {
      return set + "/" + name;
    }
  }

  private static final List<Entry> LOADED = new ArrayList<>();

  private ContestMazes() {}

  /** Holds {@code classic}, {@code halfsize}, {@code training} and {@code formats}. */
  public static Path folder() {
    var folder = System.getenv().getOrDefault("MOUSE_MAZES", "");
    assumeTrue(!folder.isEmpty(), "MOUSE_MAZES names no folder of contest mazes");
    return Path.of(folder);
  }

  /** The classic and the half-size mazes. */
  public static synchronized List<Entry> all() {
    if (LOADED.isEmpty()) {
      try {
        var rows = Files.readAllLines(folder().resolve("expected.csv"));
        var entries = new ArrayList<Entry>();
        for (var row : rows.subList(1, rows.size())) {
          entries.add(entry(row.split(",", -1)));
        }
        LOADED.addAll(entries);
      } catch (IOException problem) {
        throw new UncheckedIOException(problem);
      }
    }
    return List.copyOf(LOADED);
  }

  public static List<Entry> solvable() {
    return all().stream().filter(Entry::solvable).toList();
  }

  public static List<Entry> classic() {
    return all().stream().filter(entry -> entry.set().equals("classic")).toList();
  }

  public static List<Entry> halfsize() {
    return all().stream().filter(entry -> entry.set().equals("halfsize")).toList();
  }

  private static Entry entry(String[] row) throws IOException {
    var file = folder().resolve(row[0]).resolve(row[1] + ".txt");
    var maze = MazeFiles.read(file).maze();
    return new Entry(row[0], row[1], file, maze, number(row[2]), number(row[3]), number(row[4]));
  }

  private static OptionalInt number(String field) {
    return field.isEmpty() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(field));
  }
}
