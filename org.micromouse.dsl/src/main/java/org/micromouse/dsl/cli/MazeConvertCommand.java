package org.micromouse.dsl.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeWarning;
import org.micromouse.runtime.maze.StoredMaze;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mouse maze convert}. */
@Command(name = "convert", description = "Writes a maze in another format.")
final class MazeConvertCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "MAZE", description = "A maze file in any format.")
  private Path source;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "OUT",
      description = "The file to write; without it the maze is printed.")
  private @Nullable Path target;

  @Mixin private MazeArguments arguments;

  @Mixin private MazeOutput output;

  @Override
  public void run() {
    StoredMaze stored;
    MazeFile file;
    try {
      stored = StoredMaze.read(source, source.toString(), arguments.options());
      file = arguments.placement().apply(stored.file());
    } catch (MazeFormatException problem) {
      throw CommandFailure.badInput(String.valueOf(problem.getMessage()));
    }
    file.warnings().forEach(warning -> spec.commandLine().getErr().println(warning.message()));
    output.write(file.maze(), target, spec.commandLine());
    if (stored.holdsMore()) {
      warn("only the maze was converted, not the other text in the file");
    }
    if (file.assumed().start() && output.writesMarks(target)) {
      warn("the file marks no start; the result marks (0,0), unless you give --start X,Y");
    }
    if (file.assumed().goal() && output.writesMarks(target)) {
      warn("the file marks no goal; the result marks the centre, unless you give --goal X,Y");
    }
  }

  private void warn(String reason) {
    spec.commandLine().getErr().println(new MazeWarning(source.toString(), 0, reason).message());
  }
}
