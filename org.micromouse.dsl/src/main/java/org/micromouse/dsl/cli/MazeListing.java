package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The arguments {@code MAZE...}, for commands that go through the mazes one by one. */
final class MazeListing {
  @Parameters(arity = "1..*", paramLabel = "MAZE", description = MazeArguments.DESCRIPTION)
  private List<Path> paths;

  @Mixin private MazeArguments arguments;

  /** Goes on after an unreadable maze, whose message it prints. Returns how many there were. */
  int forEach(PrintWriter messages, Consumer<MazeFile> action) {
    int read = 0;
    int unreadable = 0;
    for (MazeSource source : arguments.sources(paths)) {
      try {
        Optional<MazeFile> file = source.read();
        file.ifPresent(action);
        read += file.isPresent() ? 1 : 0;
      } catch (MazeFormatException problem) {
        messages.println(problem.getMessage());
        unreadable++;
      }
    }
    if (read + unreadable == 0) {
      throw MazeArguments.noMazeIn(paths);
    }
    return unreadable;
  }
}
