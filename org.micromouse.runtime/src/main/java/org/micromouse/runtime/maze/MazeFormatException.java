package org.micromouse.runtime.maze;

import java.io.IOException;
import org.micromouse.runtime.grid.Layout;

/** A file that gives no maze. The message reads {@code file:line: reason}. */
public final class MazeFormatException extends IOException {
  private static final long serialVersionUID = 1L;

  /** How sure it is that the file was meant as a maze. */
  enum Kind {
    /** It holds a maze with a mistake. */
    DAMAGED,
    /** It is empty or no text, so its content tells nothing. */
    OPAQUE,
    /** It is a text about something else. */
    OTHER_TEXT
  }

  private final Kind kind;
  private final String file;
  private final int line;
  private final String reason;

  MazeFormatException(String file, int line, String reason) {
    this(Kind.DAMAGED, file, line, reason);
  }

  MazeFormatException(Kind kind, String file, int line, String reason) {
    super(place(file, line) + ": " + reason);
    this.kind = kind;
    this.file = file;
    this.line = line;
    this.reason = reason;
  }

  static String tooLarge(String dimension) {
    return "the maze is more than "
        + Layout.MAX_SIDE
        + " cells "
        + dimension
        + ", which is the limit";
  }

  static String place(String file, int line) {
    return line > 0 ? file + ":" + line : file;
  }

  Kind kind() {
    return kind;
  }

  public String file() {
    return file;
  }

  /** Counted from 1; 0 where no line is to blame, as in a binary file. */
  public int line() {
    return line;
  }

  /** The message without file and line. */
  public String reason() {
    return reason;
  }
}
