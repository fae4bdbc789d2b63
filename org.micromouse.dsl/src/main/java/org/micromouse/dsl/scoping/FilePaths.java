package org.micromouse.dsl.scoping;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.emf.common.util.URI;

/** How the paths written in a file, and files themselves, are found. */
public final class FilePaths {
  private FilePaths() {}

  /** A path written in a file, relative to that file; empty if no file can have such a name. */
  public static Optional<Path> resolve(Path file, String written) {
    try {
      return Optional.of(file.resolveSibling(written.replace('\\', '/')).normalize());
    } catch (InvalidPathException impossible) {
      return Optional.empty();
    }
  }

  /** The URI of a file's resource. */
  public static URI uri(Path file) {
    return URI.createFileURI(file.toAbsolutePath().normalize().toString());
  }
}
