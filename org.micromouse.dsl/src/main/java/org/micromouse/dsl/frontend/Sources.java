package org.micromouse.dsl.frontend;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.micromouse.dsl.validation.Limits;
import org.micromouse.runtime.maze.AtomicFiles;

/** Where the text of a file comes from. An editor lays its unsaved buffers over the disk. */
@FunctionalInterface
public interface Sources {
  /** The files as they are saved, in UTF-8. */
  Sources DISK = Sources::readFromDisk;

  String read(Path file) throws IOException;

  /** These sources, but with another text for one file. */
  default Sources with(Path file, String text) {
    Path replaced = file.toAbsolutePath().normalize();
    return path -> path.toAbsolutePath().normalize().equals(replaced) ? text : read(path);
  }

  /** Why {@link #read} failed, in a user's words. */
  static String explain(IOException problem) {
    return problem instanceof CharacterCodingException
        ? "it is not UTF-8 text; save it as UTF-8 rather than ANSI, GBK or UTF-16"
        : AtomicFiles.reason(problem);
  }

  private static String readFromDisk(Path file) throws IOException {
    if (Files.size(file) > Limits.FILE_BYTES) {
      throw new IOException(
          "it is larger than the limit of " + Limits.format(Limits.FILE_BYTES) + " bytes");
    } else if (!Files.isRegularFile(file)) {
      throw new IOException(
          Files.isDirectory(file) ? "it is a folder" : "it is not an ordinary file");
    }
    return Files.readString(file);
  }
}
