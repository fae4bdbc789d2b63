package org.micromouse.dsl.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.micromouse.dsl.frontend.Frontend;
import picocli.CommandLine.Parameters;

/** The arguments {@code FILE...}, where a folder stands for the strategy files in and below it. */
public final class StrategyFiles {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A .mouse file, or a folder of them.")
  private List<Path> arguments;

  /** In the order of the arguments, and by name within a folder. */
  public List<Path> paths() {
    List<Path> files = new ArrayList<>();
    for (Path argument : arguments) {
      List<Path> found = Files.isDirectory(argument) ? within(argument) : List.of(argument);
      if (found.isEmpty()) {
        throw CommandFailure.badInput(noneIn(argument));
      }
      files.addAll(found);
    }
    return files;
  }

  static List<Path> within(Path folder) {
    // The walk would not enter a folder that is itself a link.
    Path start = Files.isSymbolicLink(folder) ? folder.resolve(".") : folder;
    try (Stream<Path> all = Files.walk(start)) {
      return all.filter(path -> isStrategyFile(path) && !isHidden(path)).sorted().toList();
    } catch (IOException | UncheckedIOException problem) {
      throw CommandFailure.badInput("Cannot list " + folder + ": " + problem.getMessage());
    }
  }

  static String noneIn(Path folder) {
    return "There is no " + Frontend.EXTENSION + " file in " + folder + ".";
  }

  /** Case does not matter, nor does the {@code .txt} that Notepad adds unseen. */
  static boolean isStrategyFile(Path path) {
    String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    return (name.endsWith(Frontend.EXTENSION) || name.endsWith(Frontend.EXTENSION + ".txt"))
        && !Files.isDirectory(path);
  }

  /** Such as the {@code ._a.mouse} that macOS puts in archives. */
  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }
}
