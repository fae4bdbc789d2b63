package org.micromouse.dsl.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.report.Wording;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.maze.MazeGenerator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mouse maze generate}. */
@Command(name = "generate", description = "Makes mazes like those of contests.")
final class MazeGenerateCommand implements Runnable {
  private static final int MAX_COUNT = 1_000_000;

  @Spec private CommandSpec spec;

  @Option(names = "--size", paramLabel = "W[xH]", description = "In cells; 16x16 by default.")
  private String size = "16";

  @Option(names = "--seed", paramLabel = "N", description = "Chooses the maze; 1 by default.")
  private int seed = 1;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Write so many mazes, with seeds counting up, into the folder --out.")
  private @Nullable Integer count;

  @Option(
      names = "--out",
      paramLabel = "PATH",
      description = "The file or folder to write to; without it the maze is printed.")
  private @Nullable Path out;

  @Mixin private PlacementOptions arguments;

  @Mixin private MazeOutput output;

  @Override
  public void run() {
    Layout layout = layout();
    if (count != null || (out != null && Files.isDirectory(out))) {
      generateMany(layout, count == null ? 1 : count);
    } else {
      output.write(MazeGenerator.generate(layout, seed), out, spec.commandLine());
    }
  }

  private void generateMany(Layout layout, int mazes) {
    if (mazes < 1 || mazes > MAX_COUNT) {
      throw CommandFailure.badInput("--count takes 1 to " + MAX_COUNT + ", not " + mazes + ".");
    }
    if (out == null) {
      throw CommandFailure.badInput("--count needs a folder to write to, given with --out.");
    }
    long end = (long) seed + mazes;
    String name = "maze-%0" + Long.toString(end - 1).length() + "d." + output.extension();
    for (long each = seed; each < end; each++) {
      output.files().requireFree(out.resolve(String.format(Locale.ROOT, name, each)));
    }
    for (long each = seed; each < end; each++) {
      Path file = out.resolve(String.format(Locale.ROOT, name, each));
      output.write(MazeGenerator.generate(layout, each), file, spec.commandLine());
    }
    spec.commandLine()
        .getErr()
        .println("Wrote " + Wording.count(mazes, "maze") + " to " + out + ".");
  }

  private Layout layout() {
    Matcher sides = Pattern.compile("(\\d{1,9})(?:[xX](\\d{1,9}))?").matcher(size);
    if (!sides.matches()) {
      throw CommandFailure.badInput("--size takes a value like 16 or 10x5, not '" + size + "'.");
    }
    int width = Integer.parseInt(sides.group(1));
    int height = sides.group(2) == null ? width : Integer.parseInt(sides.group(2));
    try {
      return arguments.placement().apply(MazeGenerator.usualLayout(width, height));
    } catch (MazeMisfit refusal) {
      throw CommandFailure.badInput("Cannot generate it: " + refusal.getMessage() + ".");
    }
  }
}
