package org.micromouse.runtime.maze;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.micromouse.runtime.maze.MazeFormatException.Kind;

/** Reads a maze in any {@link MazeFormat}, which it tells by content. */
public final class MazeFiles {
  /** The largest file that is read: many times the wordiest maze of the greatest size. */
  public static final int MAX_BYTES = 1 << 20;

  private MazeFiles() {}

  /** Every failure, that of a missing file too, has a message for the user. */
  public static MazeFile read(Path file) throws MazeFormatException {
    return parse(file.toString(), bytes(file));
  }

  /** Reads at most one byte more than the limit, which is enough to detect a larger file. */
  static byte[] bytes(Path file) throws MazeFormatException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(MAX_BYTES + 1);
    } catch (IOException problem) {
      throw new MazeFormatException(file.toString(), 0, AtomicFiles.reason(problem));
    }
  }

  /** The name stands for the text in messages. */
  public static MazeFile parse(String name, String text) throws MazeFormatException {
    return parse(name, text.getBytes(StandardCharsets.UTF_8));
  }

  public static MazeFile parse(String name, byte[] bytes) throws MazeFormatException {
    if (bytes.length > MAX_BYTES) {
      throw new MazeFormatException(
          Kind.OPAQUE, name, 0, "the file is larger than 1 MB, which is the limit for a maze");
    }
    // The array comes first, since the comment above it often holds a drawing.
    Optional<MazeFile> maze = has(bytes, '{') ? CArrayReader.read(name, bytes) : Optional.empty();
    if (maze.isEmpty()) {
      Lines lines = new Lines(name, bytes);
      maze = DrawingReader.read(lines);
      boolean hasNotes =
          maze.isPresent() && lines.number() > 2 * maze.get().maze().layout().height() + 1;
      if (hasNotes && listsAnotherMaze(new Lines(name, bytes), maze.get().maze())) {
        return maze.get()
            .withWarning(0, "lines of 'X Y N E S W' give another maze; only the drawing is read");
      }
    }
    if (maze.isEmpty()) {
      maze = NumFormat.read(new Lines(name, bytes));
    }
    if (maze.isEmpty()) {
      maze = ByteFormats.readBinary(name, bytes);
    }
    return maze.orElseThrow(() -> noMaze(name, bytes));
  }

  private static boolean listsAnotherMaze(Lines lines, Maze drawn) {
    try {
      return NumFormat.read(lines)
          .filter(listed -> !NumFormat.write(listed.maze()).equals(NumFormat.write(drawn)))
          .isPresent();
    } catch (MazeFormatException onlyNotes) {
      return false;
    }
  }

  private static MazeFormatException noMaze(String name, byte[] bytes) {
    if (!new Lines(name, bytes).next()) {
      return new MazeFormatException(Kind.OPAQUE, name, 1, "the file is empty");
    }
    if (has(bytes, '\0')) {
      return new MazeFormatException(
          Kind.OPAQUE,
          name,
          1,
          "the file is neither a binary maze nor UTF-8 text;"
              + " if it is UTF-16 ('Unicode' in Notepad), save it as UTF-8");
    }
    return new MazeFormatException(
        Kind.OTHER_TEXT,
        name,
        1,
        "no maze found: expected a grid drawn like '+---+', lines of 'X Y N E S W', or a C array");
  }

  private static boolean has(byte[] bytes, char wanted) {
    for (byte value : bytes) {
      if (value == wanted) {
        return true;
      }
    }
    return false;
  }
}
