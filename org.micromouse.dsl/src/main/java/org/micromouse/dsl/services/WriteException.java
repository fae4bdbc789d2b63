package org.micromouse.dsl.services;

import java.io.IOException;
import java.nio.file.Path;
import org.micromouse.runtime.maze.AtomicFiles;

/** A file could not be written, or was not written because the user's data would be lost. */
public final class WriteException extends ServiceException {
  private static final long serialVersionUID = 1L;

  private final boolean conflict;

  private WriteException(String message, boolean conflict) {
    super(message);
    this.conflict = conflict;
  }

  static WriteException failed(Path file, IOException cause) {
    return new WriteException(
        "Cannot write " + file + ": " + AtomicFiles.reason(cause) + ".", false);
  }

  static WriteException conflict(String message) {
    return new WriteException(message, true);
  }

  /** Whether the file was spared on purpose, so that the user can still insist. */
  public boolean isConflict() {
    return conflict;
  }
}
