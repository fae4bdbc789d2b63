package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.FailingMaze;
import org.micromouse.runtime.maze.MazeDrawing;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The option {@code --save-mazes DIR}, which keeps the mazes on which strategies fail. */
final class FailingMazeFiles {
  @Option(
      names = "--save-mazes",
      paramLabel = "DIR",
      description = "Save each maze that is found, for `mouse run`.")
  private @Nullable Path folder;

  @Mixin private OutputFiles output;

  private final List<String> names = new ArrayList<>();

  /** The file has the name of the strategy, and then the suffix. */
  void save(Path source, FailingMaze failing, String suffix, PrintWriter notes) {
    if (folder != null) {
      Path file = folder.resolve(freshName(failing.strategy() + suffix));
      output.keep(file, MazeDrawing.of(failing.maze()).text());
      String switches =
          failing.switches().stream().map(on -> " --switch " + on).collect(Collectors.joining());
      notes.println(
          "Saved %s. Replay it with: mouse run %s %s --strategy %s%s --steps"
              .formatted(file, argument(source), argument(file), failing.strategy(), switches));
    }
  }

  /**
   * Numbers a name that repeats, since files may share a strategy name and some disks ignore case.
   */
  private String freshName(String strategy) {
    String key = strategy.toLowerCase(Locale.ROOT);
    names.add(key);
    int count = Collections.frequency(names, key);
    return strategy + (count == 1 ? "" : "-" + count) + ".txt";
  }

  private static String argument(Path path) {
    return path.toString().contains(" ") ? "\"" + path + "\"" : path.toString();
  }
}
