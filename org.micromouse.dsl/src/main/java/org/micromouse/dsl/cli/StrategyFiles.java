package org.micromouse.dsl.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.runtime.maze.Folders;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.PassedOver;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments {@code FILE...}, where a folder stands for the strategy files in and below it. */
public final class StrategyFiles {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A .mouse file, or a folder of them.")
  private List<Path> arguments;

  private final List<Path> others = new ArrayList<>();

  /**
   * In the order of the arguments, and by name within a folder. What was passed over is named on
   * standard error.
   */
  public List<Path> paths() {
    List<Path> files = new ArrayList<>();
    for (Path argument : arguments) {
      List<Path> found = Files.isDirectory(argument) ? within(argument, others) : List.of(argument);
      if (found.isEmpty()) {
        tellPassedOver();
        throw CommandFailure.badInput(noneIn(argument));
      }
      files.addAll(found);
    }
    tellPassedOver();
    return files;
  }

  PassedOver passedOver() {
    return passedOver(others);
  }

  static PassedOver passedOver(List<Path> files) {
    return new PassedOver("without the ending " + Frontend.EXTENSION, files);
  }

  private void tellPassedOver() {
    passedOver().note().ifPresent(spec.commandLine().getErr()::println);
    spec.commandLine().getErr().flush();
  }

  /** Returns a folder's strategy files, and adds the rest of it to {@code others}. */
  static List<Path> within(Path folder, List<Path> others) {
    List<Path> strategies = new ArrayList<>();
    try {
      Folders.contents(folder)
          .forEach(path -> (isStrategyFile(path) ? strategies : others).add(path));
    } catch (MazeFormatException problem) {
      throw CommandFailure.badInput(String.valueOf(problem.getMessage()));
    }
    return strategies;
  }

  static String noneIn(Path folder) {
    return "There is no " + Frontend.EXTENSION + " file in " + folder + ".";
  }

  static boolean isStrategyFile(Path path) {
    return Frontend.isStrategyName(String.valueOf(path.getFileName())) && !Files.isDirectory(path);
  }
}
