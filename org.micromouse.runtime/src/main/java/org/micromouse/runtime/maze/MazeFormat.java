package org.micromouse.runtime.maze;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import org.micromouse.runtime.grid.Layout;

/** The forms in which a maze is written. {@link MazeFiles} reads many more. */
public enum MazeFormat {
  /** A drawn grid with cells four characters wide. It holds every maze. */
  DRAWING("txt"),
  /** A drawn grid with cells two characters wide. */
  COMPACT("txt"),
  /** The numbers of mms: {@code X Y N E S W} for each cell. */
  NUM("num"),
  /** A byte for each cell, column by column. */
  BINARY("maz"),
  /** The binary form as a C array, under a drawing in a comment. */
  C("c");

  private final String extension;

  MazeFormat(String extension) {
    this.extension = extension;
  }

  /** The usual ending of a file's name, without the dot. */
  public String extension() {
    return extension;
  }

  /** The word that the command line uses. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether a maze of this size can be written at all. */
  public boolean holdsSize(Layout layout) {
    return (this != BINARY && this != C) || TableWriter.isContestSize(layout);
  }

  /** The file's content; the format must {@link #holdsSize hold the size}. */
  public byte[] write(Maze maze) {
    if (!holdsSize(maze.layout())) {
      throw new IllegalArgumentException(sizeRefusal(maze.layout()));
    }
    return switch (this) {
      case DRAWING -> utf8(MazeDrawing.of(maze).text());
      case COMPACT -> utf8(MazeDrawing.of(maze).compact().text());
      case NUM -> utf8(TableWriter.num(maze));
      case BINARY -> TableWriter.binary(maze);
      case C -> utf8(TableWriter.cArray(maze));
    };
  }

  /** What of the maze would not come back from a file in this format, as a sentence. */
  public Optional<String> loss(Maze maze) {
    Layout layout = maze.layout();
    if (!holdsSize(layout)) {
      return Optional.of(sizeRefusal(layout));
    }
    Layout kept;
    try {
      kept = MazeFiles.parse(word(), write(maze)).maze().layout();
    } catch (MazeFormatException unreadable) {
      throw new IllegalStateException(unreadable);
    }
    boolean startKept = kept.withGoal(layout.goal()).equals(layout);
    boolean goalKept = kept.goal().equals(layout.goal());
    if (startKept && goalKept) {
      return Optional.empty();
    }
    String lost = startKept ? "goal" : goalKept ? "start" : "start and goal";
    return Optional.of("the " + word() + " format cannot hold this maze's " + lost);
  }

  private String sizeRefusal(Layout layout) {
    return "the "
        + word()
        + " format holds only 16x16 and 32x32 mazes, not "
        + layout.width()
        + "x"
        + layout.height();
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
