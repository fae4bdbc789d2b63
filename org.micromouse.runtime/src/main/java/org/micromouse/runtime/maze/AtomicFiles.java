package org.micromouse.runtime.maze;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Writes a file whole or not at all. */
public final class AtomicFiles {
  /** What to do about a file that is there already. */
  public enum Existing {
    /** Fail with {@link FileAlreadyExistsException}. */
    KEEP,
    REPLACE
  }

  private static final int MOST_LINKS = 40;

  /** The pauses between tries double, so they add up to half a second. */
  private static final int LONGEST_PAUSE_MILLIS = 256;

  private AtomicFiles() {}

  public static void write(Path file, String text, Existing existing) throws IOException {
    write(file, text.getBytes(StandardCharsets.UTF_8), existing);
  }

  /**
   * Makes missing folders. A replaced file keeps its permissions and, where the system allows, its
   * owner. A symbolic link stays a link.
   */
  public static void write(Path file, byte[] content, Existing existing) throws IOException {
    if (existing == Existing.KEEP && Files.isRegularFile(file)) {
      throw new FileAlreadyExistsException(file.toString());
    }
    requireWritable(file);
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      // A device or a pipe, such as /dev/stdout, must not be replaced by a file.
      Files.write(file, content);
    } else {
      moveIntoPlace(followLinks(file), content, existing);
    }
  }

  /** Fails as {@link #write} plainly would, so that a caller can find out before it writes any. */
  public static void requireWritable(Path file) throws IOException {
    Path nearest = file.toAbsolutePath();
    while (!Files.exists(nearest) && nearest.getParent() != null) {
      nearest = nearest.getParent();
    }
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "it is a folder");
    } else if (!Files.exists(file) && !Files.isDirectory(nearest)) {
      throw new FileSystemException(file.toString(), null, nearest + " is no folder");
    } else if (!Files.isWritable(nearest)
        || (Files.isRegularFile(file) && !Files.isWritable(file.toRealPath().resolveSibling("")))) {
      throw new AccessDeniedException(file.toString());
    }
  }

  /** Unlike {@link Path#toRealPath}, it also follows a link to a file that does not exist yet. */
  private static Path followLinks(Path file) throws IOException {
    Path target = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(file.toString(), null, "its symbolic links form a circle");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void moveIntoPlace(Path target, byte[] content, Existing existing)
      throws IOException {
    Path folder = Objects.requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    // Files.createTempFile would leave the result readable by its owner alone.
    Path draft =
        folder.resolve(".mouse-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      if (Files.exists(target)) {
        // The copy is made for its owner, permissions and extended attributes.
        Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
      }
      Files.write(draft, content);
      if (existing == Existing.KEEP) {
        move(draft, target);
      } else {
        move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Windows refuses while a virus scanner or an indexer has either file open, which is brief. */
  private static void move(Path draft, Path target, CopyOption... options) throws IOException {
    for (long pause = 1; ; pause *= 2) {
      try {
        Files.move(draft, target, options);
        return;
      } catch (FileSystemException refused) {
        if (refused instanceof FileAlreadyExistsException || pause > LONGEST_PAUSE_MILLIS) {
          throw refused;
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
      }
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
