package org.micromouse.dsl.cli;

import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.runtime.motion.Setting;
import picocli.CommandLine.Option;

/** The options {@code --robot NAME}, {@code --cell-size MM} and {@code --contest NAME}. */
final class RobotOption {
  @Option(
      names = "--robot",
      paramLabel = "NAME",
      description = "Use this robot for every line: beginner, middling, top or the file's own.")
  private @Nullable String name;

  @Option(
      names = "--cell-size",
      paramLabel = "MM",
      description =
          "The side of a cell. By default the robot's, else 180, or 90 in a maze of more than 16"
              + " cells a side.")
  private @Nullable Integer cellSize;

  @Option(
      names = "--contest",
      paramLabel = "NAME",
      description =
          "Use these rules, not the strategy's: ukmars, ukmarsHalfSize, allJapan, apec, ieee or the file's own.")
  private @Nullable String contest;

  RobotChoice choice() {
    if (cellSize != null && !Setting.CELL_SIZE.allows(cellSize)) {
      throw CommandFailure.badInput(
          "--cell-size takes " + Setting.CELL_SIZE.range() + ", not " + cellSize + ".");
    }
    return new RobotChoice(
        Optional.ofNullable(name),
        cellSize == null ? OptionalInt.empty() : OptionalInt.of(cellSize),
        Optional.ofNullable(contest));
  }
}
