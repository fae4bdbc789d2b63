package org.micromouse.dsl.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.micromouse.runtime.maze.AtomicFiles;
import org.micromouse.runtime.maze.AtomicFiles.Existing;
import picocli.CommandLine.Option;

/** The option {@code --force}, and the writing of a command's files: whole, and never unasked. */
final class OutputFiles {
  @Option(names = "--force", description = "Overwrite a file that exists.")
  private boolean force;

  /** Fails now rather than after long work, or after some of several files. */
  void requireFree(Path file) {
    if (!force && Files.isRegularFile(file)) {
      throw CommandFailure.badInput(file + " exists already. Use --force to overwrite it.");
    }
  }

  void write(Path file, String text) {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  void write(Path file, byte[] content) {
    requireFree(file);
    try {
      AtomicFiles.write(file, content, force ? Existing.REPLACE : Existing.KEEP);
    } catch (IOException problem) {
      throw CommandFailure.badInput(
          "Cannot write " + file + ": " + AtomicFiles.reason(problem) + ".");
    }
  }
}
