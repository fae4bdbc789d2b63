package org.micromouse.dsl.cli;

import picocli.CommandLine.Command;

/** {@code mouse maze}. */
@Command(
    name = "maze",
    description = "Shows, checks, converts and generates mazes.",
    subcommands = {
      MazeShowCommand.class,
      MazeCheckCommand.class,
      MazeConvertCommand.class,
      MazeGenerateCommand.class
    })
final class MazeCommand {}
