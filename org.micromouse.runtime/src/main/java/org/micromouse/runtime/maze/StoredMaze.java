package org.micromouse.runtime.maze;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/**
 * A maze file that is being edited or converted. Saving keeps all else that the file holds, or
 * refuses.
 */
public final class StoredMaze {
  private final Path path;
  private final byte[] bytes;
  private final MazeFile file;

  private StoredMaze(Path path, String name, byte[] bytes, ReadOptions options)
      throws MazeFormatException {
    this.path = path;
    this.bytes = bytes;
    this.file = MazeFiles.parse(name, bytes, options);
  }

  /** Messages call the file by its name alone. */
  public static StoredMaze read(Path path) throws MazeFormatException {
    return read(path, String.valueOf(path.getFileName()), ReadOptions.NONE);
  }

  public static StoredMaze read(Path path, String name, ReadOptions options)
      throws MazeFormatException {
    return new StoredMaze(path, name, MazeFiles.bytes(path), options);
  }

  /** Whether a file in one of our formats holds a title, notes or code beside its maze. */
  public boolean holdsMore() {
    return file.format().filter(this::holdsMoreThan).isPresent();
  }

  private boolean holdsMoreThan(MazeFormat format) {
    String text = latin1(bytes).replaceFirst("^\\xEF\\xBB\\xBF", "");
    String plain = latin1(format.write(file.maze()));
    boolean moreLines =
        text.lines().filter(line -> !line.isBlank()).count() > plain.lines().count();
    return switch (format) {
      case DRAWING, COMPACT -> moreLines;
      case NUM -> moreLines || !text.matches("[\\d\\s,;]*");
      case C -> !text.replace("\r\n", "\n").equals(plain);
      case BINARY -> text.length() > plain.length();
    };
  }

  public MazeFile file() {
    return file;
  }

  /** Whether the disk still has what was read. */
  public boolean isCurrent() {
    try {
      return Arrays.equals(bytes, MazeFiles.bytes(path));
    } catch (MazeFormatException gone) {
      return false;
    }
  }

  /**
   * Writes another maze in place of this one, in the same format.
   *
   * @throws IOException with a sentence for the user, if it cannot or something would be lost
   */
  public StoredMaze save(Maze maze) throws IOException {
    if (!isCurrent()) {
      throw refusal("it has been changed, moved or deleted since it was opened");
    }
    MazeFormat format =
        file.format()
            .orElseThrow(() -> refusal("it is in a form that can be read but not written"));
    Optional<String> loss = format.loss(maze);
    if (loss.isPresent()) {
      throw refusal(loss.get());
    }
    byte[] content =
        rewritten(format, maze)
            .orElseThrow(() -> refusal("it holds more than the maze, which would be lost"));
    try {
      AtomicFiles.write(path, content, AtomicFiles.Existing.REPLACE);
    } catch (IOException problem) {
      throw refusal(AtomicFiles.reason(problem));
    }
    return new StoredMaze(path, file.name(), content, ReadOptions.NONE);
  }

  private Optional<byte[]> rewritten(MazeFormat format, Maze maze) {
    String text = latin1(bytes);
    String before = latin1(format.write(file.maze()));
    if (format == MazeFormat.DRAWING || format == MazeFormat.COMPACT) {
      return DrawingUpdater.of(text, before, latin1(format.write(maze)))
          .map(redrawn -> redrawn.getBytes(StandardCharsets.ISO_8859_1))
          .filter(redrawn -> readsAs(redrawn, maze));
    }
    return holdsMore() ? Optional.empty() : Optional.of(format.write(maze));
  }

  private IOException refusal(String reason) {
    return new IOException(file.name() + " was not saved: " + reason + ".");
  }

  private static boolean readsAs(byte[] content, Maze maze) {
    try {
      return MazeFiles.parse("", content).maze().equals(maze);
    } catch (MazeFormatException unreadable) {
      return false;
    }
  }

  /** A char for each byte, so that notes in any encoding come back as they were. */
  private static String latin1(byte[] content) {
    return new String(content, StandardCharsets.ISO_8859_1);
  }
}
