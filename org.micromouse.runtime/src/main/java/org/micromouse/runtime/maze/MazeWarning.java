package org.micromouse.runtime.maze;

/** Something that the user should know about a maze that was read. Lines count from 1. */
public record MazeWarning(String file, int line, String reason) {
  /** Reads {@code file:line: warning: reason}. */
  public String message() {
    return MazeFormatException.place(file, line) + ": warning: " + reason;
  }
}
