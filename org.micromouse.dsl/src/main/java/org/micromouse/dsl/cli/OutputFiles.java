package org.micromouse.dsl.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.micromouse.runtime.maze.AtomicFiles;
import org.micromouse.runtime.maze.AtomicFiles.Existing;
import picocli.CommandLine.Option;

/** The option {@code --force}, without which a command overwrites no file. */
final class OutputFiles {
  /** More than the drawing of the largest maze. */
  private static final int HEAD_BYTES = 1 << 16;

  @Option(names = "--force", description = "Overwrite a file that exists.")
  private boolean force;

  boolean isForced() {
    return force;
  }

  /** Fails if the file exists. Call it early, before long work or the first of several files. */
  void requireFree(Path file) {
    if (!force && Files.isRegularFile(file)) {
      throw CommandFailure.badInput(file + " exists already. Use --force to overwrite it.");
    }
  }

  /** As {@link #requireFree}, and also fails if the file plainly cannot be written. */
  void requireWritable(Path file) {
    requireFree(file);
    try {
      AtomicFiles.requireWritable(file);
    } catch (IOException problem) {
      throw cannotWrite(file, problem);
    }
  }

  void write(Path file, String text) {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  void write(Path file, byte[] content) {
    requireFree(file);
    write(file, content, force ? Existing.REPLACE : Existing.KEEP);
  }

  /** Needs no {@code --force} for a file whose beginning shows it to be an earlier report. */
  void renew(Path file, String text, Pattern beginning) {
    if (!force && Files.isRegularFile(file) && !beginning.matcher(head(file)).lookingAt()) {
      throw CommandFailure.badInput(
          file + " exists already, and mouse did not write it. Use --force to overwrite it.");
    }
    write(file, text.getBytes(StandardCharsets.UTF_8), Existing.REPLACE);
  }

  /** Leaves alone a file that has this text already, perhaps with the user's notes below it. */
  void keep(Path file, String text) {
    if (!head(file).startsWith(text)) {
      write(file, text);
    }
  }

  /** Empty if the file cannot be read. Line breaks, which Git may change, are all {@code \n}. */
  private static String head(Path file) {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (InputStream content = Files.newInputStream(file)) {
      return new String(content.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8)
          .replace("\r\n", "\n");
    } catch (IOException unreadable) {
      return "";
    }
  }

  private static void write(Path file, byte[] content, Existing existing) {
    try {
      AtomicFiles.write(file, content, existing);
    } catch (IOException problem) {
      throw cannotWrite(file, problem);
    }
  }

  private static CommandFailure cannotWrite(Path file, IOException problem) {
    return CommandFailure.badInput(
        "Cannot write " + file + ": " + AtomicFiles.reason(problem) + ".");
  }
}
