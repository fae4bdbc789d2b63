package org.micromouse.runtime.maze;

/**
 * Something that the user should know about a maze that was read. Lines count from 1.
 *
 * @param isNote whether it only says how the file was read, and leaves no doubt
 */
public record MazeWarning(String file, int line, String reason, boolean isNote) {
  public MazeWarning(String file, int line, String reason) {
    this(file, line, reason, false);
  }

  static MazeWarning note(String file, int line, String reason) {
    return new MazeWarning(file, line, reason, true);
  }

  /** Reads {@code file:line: warning: reason}, or the same with {@code note}. */
  public String message() {
    return MazeFormatException.place(file, line) + (isNote ? ": note: " : ": warning: ") + reason;
  }
}
