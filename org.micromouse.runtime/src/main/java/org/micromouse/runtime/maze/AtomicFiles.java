package org.micromouse.runtime.maze;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all. */
public final class AtomicFiles {
  /** What to do about a file that is there already. */
  public enum Existing {
    /** Fail with {@link FileAlreadyExistsException}. */
    KEEP,
    REPLACE
  }

  private AtomicFiles() {}

  public static void write(Path file, String text, Existing existing) throws IOException {
    write(file, text.getBytes(StandardCharsets.UTF_8), existing);
  }

  /**
   * Makes missing folders. A replaced file keeps its permissions, and a link to it stays a link.
   */
  public static void write(Path file, byte[] content, Existing existing) throws IOException {
    boolean exists = Files.exists(file);
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "it is a folder");
    } else if (exists && !Files.isRegularFile(file)) {
      // A device or a pipe, such as /dev/stdout, must not be replaced by a file.
      Files.write(file, content);
    } else if (exists && existing == Existing.KEEP) {
      throw new FileAlreadyExistsException(file.toString());
    } else if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    } else {
      moveIntoPlace(exists ? file.toRealPath() : file.toAbsolutePath(), content);
    }
  }

  private static void moveIntoPlace(Path target, byte[] content) throws IOException {
    Path folder = Objects.requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      try {
        Files.createDirectories(folder);
      } catch (FileAlreadyExistsException inTheWay) {
        throw new FileSystemException(
            target.toString(), null, inTheWay.getFile() + " is no folder");
      }
    }
    // Files.createTempFile would leave the result readable by its owner alone.
    Path draft =
        folder.resolve(".mouse-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      Files.write(draft, content, StandardOpenOption.CREATE_NEW);
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Why reading or writing a file failed, in a user's words and without the file's name. */
  public static String reason(IOException problem) {
    if (problem instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (problem instanceof AccessDeniedException) {
      return "permission denied";
    } else if (problem instanceof FileAlreadyExistsException) {
      return "it exists already";
    }
    String reason =
        problem instanceof FileSystemException failure ? failure.getReason() : problem.getMessage();
    return reason == null || reason.isEmpty()
        ? "the file system refused"
        : reason.substring(0, 1).toLowerCase(Locale.ROOT) + reason.substring(1);
  }
}
