package org.micromouse.dsl.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFormat;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a maze is written, and the writing. */
final class MazeOutput {
  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description =
          "drawing, compact, num, binary or c. By default .num is num, .maz binary, .c is c,"
              + " and all else a drawing.")
  private @Nullable MazeFormat format;

  @Option(names = "--lossy", description = "Write even if the format drops the start or the goal.")
  private boolean lossy;

  @Mixin private OutputFiles files;

  OutputFiles files() {
    return files;
  }

  /** The ending for a file that the command names itself. */
  String extension() {
    return (format == null ? MazeFormat.DRAWING : format).extension();
  }

  /** Without a file it prints the maze. */
  void write(Maze maze, @Nullable Path file, CommandLine command) {
    MazeFormat chosen = formatFor(file);
    Optional<String> loss = chosen.loss(maze);
    if (loss.isPresent()) {
      if (!chosen.holdsSize(maze.layout())) {
        throw CommandFailure.badInput("Nothing was written: " + loss.get() + ".");
      } else if (!lossy) {
        throw CommandFailure.badInput(
            "Nothing was written: " + loss.get() + ". Use --lossy to write the walls anyway.");
      }
      command.getErr().println((file == null ? "" : file + ": ") + "warning: " + loss.get());
    }
    if (file != null) {
      files.write(file, chosen.write(maze));
    } else if (chosen == MazeFormat.BINARY) {
      throw CommandFailure.badInput("The binary format needs a file to write to.");
    } else {
      command.getOut().print(new String(chosen.write(maze), StandardCharsets.UTF_8));
    }
  }

  /** Whether the format of the file marks a start and a goal. */
  boolean writesMarks(@Nullable Path file) {
    return formatFor(file) != MazeFormat.NUM && formatFor(file) != MazeFormat.BINARY;
  }

  private MazeFormat formatFor(@Nullable Path file) {
    return format != null ? format : byName(file);
  }

  private static MazeFormat byName(@Nullable Path file) {
    String name = String.valueOf(file).toLowerCase(Locale.ROOT);
    return Arrays.stream(MazeFormat.values())
        .filter(each -> name.endsWith("." + each.extension()))
        .findFirst()
        .orElse(MazeFormat.DRAWING);
  }
}
