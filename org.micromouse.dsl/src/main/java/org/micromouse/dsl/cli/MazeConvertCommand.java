package org.micromouse.dsl.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.maze.MazeFile;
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
    MazeFile file = arguments.read(source);
    file.warnings().forEach(warning -> spec.commandLine().getErr().println(warning.message()));
    output.write(file.maze(), target, spec.commandLine());
  }
}
