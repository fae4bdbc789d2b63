package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.PassedOver;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments {@code MAZE...}, for commands that go through the mazes one by one. */
final class MazeListing {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Parameters(arity = "1..*", paramLabel = "MAZE", description = MazeArguments.DESCRIPTION)
  private List<Path> paths;

  @Mixin private MazeArguments arguments;

  private final List<Path> unrecognised = new ArrayList<>();

  /**
   * Goes on after an unreadable maze, whose message it prints, and returns how many there were.
   * What was passed over is named on standard error.
   */
  int forEach(PrintWriter messages, Consumer<MazeFile> action) {
    List<MazeSource> sources = arguments.sources(paths);
    int unreadable = 0;
    for (MazeSource source : sources) {
      try {
        source.read().ifPresentOrElse(action, () -> unrecognised.add(source.path()));
      } catch (MazeFormatException problem) {
        messages.println(problem.getMessage());
        unreadable++;
      }
    }
    spec.commandLine().getOut().flush();
    passedOver().note().ifPresent(spec.commandLine().getErr()::println);
    if (unrecognised.size() == sources.size()) {
      throw MazeArguments.noMazeIn(paths);
    }
    return unreadable;
  }

  PassedOver passedOver() {
    return PassedOver.asMazes(unrecognised);
  }
}
