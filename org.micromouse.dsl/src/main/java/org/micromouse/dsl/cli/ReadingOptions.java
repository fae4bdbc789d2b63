package org.micromouse.dsl.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.Placement;
import org.micromouse.runtime.maze.ReadOptions;
import picocli.CommandLine.Option;

/** The options that say how to read the walls of a maze file. */
final class ReadingOptions {
  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      split = ",",
      hideParamSyntax = true,
      description = "How to read a table of numbers that fits several layouts, as in rows-nw.")
  private List<String> layout = new ArrayList<>();

  @Option(
      names = "--nth",
      paramLabel = "N",
      description = "Which maze to read from a file that holds several.")
  private @Nullable Integer nth;

  /** An unreadable file ends the command. */
  MazeFile read(Path file, Placement placement) {
    try {
      return placement.apply(MazeFiles.read(file, options()));
    } catch (MazeFormatException problem) {
      throw CommandFailure.badInput(String.valueOf(problem.getMessage()));
    }
  }

  ReadOptions options() {
    ReadOptions options =
        new ReadOptions(nth == null ? OptionalInt.empty() : OptionalInt.of(nth), layout);
    Optional<String> mistake = options.mistake();
    if (mistake.isPresent()) {
      throw CommandFailure.badInput(mistake.get());
    }
    return options;
  }
}
