package org.micromouse.dsl.services;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.micromouse.runtime.maze.AtomicFiles;

/**
 * Adds each line of a flight log to a new file at once, so that not even a killed process loses it.
 */
final class LogFile implements Consumer<String> {
  private final Path path;
  private final Consumer<String> user;
  private final StringBuilder unwritten = new StringBuilder();
  private StandardOpenOption opening = StandardOpenOption.CREATE_NEW;
  private boolean hasFailed;

  LogFile(Path beside, Consumer<String> user) {
    path = MapFile.freeNameBeside(beside, FlightService.ENDING);
    this.user = user;
  }

  Path path() {
    return path;
  }

  /** A failure must not stop a robot under way, so the next line tries again. */
  @Override
  public void accept(String line) {
    unwritten.append(line).append('\n');
    try {
      Files.writeString(path, unwritten, opening);
      opening = StandardOpenOption.APPEND;
      unwritten.setLength(0);
    } catch (IOException problem) {
      if (!hasFailed) {
        user.accept(
            "Cannot write the flight log " + path + ": " + AtomicFiles.reason(problem) + ".");
      }
      hasFailed = true;
    }
  }
}
