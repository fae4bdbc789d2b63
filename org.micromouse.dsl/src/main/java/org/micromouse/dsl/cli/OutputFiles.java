package org.micromouse.dsl.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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

  /** As {@link #requireFree}, and also fails if the file plainly cannot be written. */
  void requireWritable(Path file) {
    requireFree(file);
    Path nearest = file.toAbsolutePath();
    while (!Files.exists(nearest) && nearest.getParent() != null) {
      nearest = nearest.getParent();
    }
    if (Files.isDirectory(file)) {
      throw cannotWrite(file, "it is a folder");
    } else if (!Files.exists(file) && !Files.isDirectory(nearest)) {
      throw cannotWrite(file, nearest + " is no folder");
    } else if (!Files.isWritable(nearest)) {
      throw cannotWrite(file, "permission denied");
    }
  }

  void write(Path file, String text) {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  void write(Path file, byte[] content) {
    requireFree(file);
    write(file, content, force ? Existing.REPLACE : Existing.KEEP);
  }

  /** As {@link #requireFree}, for a file that is to be {@link #renew renewed}. */
  void requireRenewable(Path file, String beginning) {
    if (!force && Files.isRegularFile(file) && !begins(file, beginning)) {
      throw CommandFailure.badInput(
          file + " exists already, and mouse did not write it. Use --force to overwrite it.");
    }
  }

  /** Needs no {@code --force} to replace a file that begins as only this command's output does. */
  void renew(Path file, String text, String beginning) {
    requireRenewable(file, beginning);
    write(file, text.getBytes(StandardCharsets.UTF_8), Existing.REPLACE);
  }

  /** Leaves alone a file that has this text already, perhaps with the user's notes below it. */
  void keep(Path file, String text) {
    if (!begins(file, text)) {
      write(file, text);
    }
  }

  private static boolean begins(Path file, String text) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    byte[] beginning = text.getBytes(StandardCharsets.UTF_8);
    try (InputStream content = Files.newInputStream(file)) {
      return Arrays.equals(content.readNBytes(beginning.length), beginning);
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static void write(Path file, byte[] content, Existing existing) {
    try {
      AtomicFiles.write(file, content, existing);
    } catch (IOException problem) {
      throw cannotWrite(file, AtomicFiles.reason(problem));
    }
  }

  private static CommandFailure cannotWrite(Path file, String reason) {
    return CommandFailure.badInput("Cannot write " + file + ": " + reason + ".");
  }
}
