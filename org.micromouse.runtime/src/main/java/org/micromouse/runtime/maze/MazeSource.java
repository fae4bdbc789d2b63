package org.micromouse.runtime.maze;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A file that may hold a maze. Nothing is read until asked for, and nothing is kept. */
public final class MazeSource {
  private static final Set<String> MAZE_ENDINGS = Set.of("maz", "maze", "map", "num", "mousemap");

  private enum Origin {
    BY_NAME,
    IN_FOLDER,
    /** Such as a pipe or a broken link in a folder. */
    NO_FILE
  }

  private final Path path;
  private final Origin origin;
  private final ReadOptions options;
  private final Placement placement;

  private MazeSource(Path path, Origin origin, ReadOptions options, Placement placement) {
    this.options = options;
    this.path = path;
    this.origin = origin;
    this.placement = placement;
  }

  /** The file itself, or the {@linkplain Folders#contents contents} of a folder but strategies. */
  public static List<MazeSource> list(Path fileOrFolder, Placement placement)
      throws MazeFormatException {
    return list(fileOrFolder, ReadOptions.NONE, placement);
  }

  public static List<MazeSource> list(Path fileOrFolder, ReadOptions options, Placement placement)
      throws MazeFormatException {
    if (!Files.isDirectory(fileOrFolder)) {
      return List.of(new MazeSource(fileOrFolder, Origin.BY_NAME, options, placement));
    }
    List<MazeSource> sources = new ArrayList<>();
    Folders.walk(
        fileOrFolder,
        (entry, isFile) -> {
          if (!Folders.ending(entry).equals("mouse")) {
            sources.add(
                new MazeSource(
                    entry, isFile ? Origin.IN_FOLDER : Origin.NO_FILE, options, placement));
          }
        });
    return sources;
  }

  /**
   * False for a folder's pages, which may show a drawing, and for its entries that are no files.
   */
  public boolean mayHoldMaze() {
    return origin == Origin.BY_NAME || (origin == Origin.IN_FOLDER && !Folders.isDocument(path));
  }

  public Path path() {
    return path;
  }

  /**
   * Empty for a folder's file in which no maze is recognised. Tell the user with {@link
   * PassedOver}.
   *
   * @throws MazeFormatException for a damaged maze, and for a file that was named and holds none
   */
  public Optional<MazeFile> read() throws MazeFormatException {
    if (!mayHoldMaze()) {
      return Optional.empty();
    }
    try {
      return Optional.of(placement.apply(MazeFiles.read(path, options)));
    } catch (MazeFormatException problem) {
      if (origin == Origin.BY_NAME || wasMeantAsMaze(problem)) {
        throw problem;
      }
      return Optional.empty();
    }
  }

  private boolean wasMeantAsMaze(MazeFormatException problem) {
    String ending = Folders.ending(path);
    return switch (problem.kind()) {
      case DAMAGED -> true;
      case OPAQUE -> MAZE_ENDINGS.contains(ending) || ending.equals("txt");
      case OTHER_TEXT -> MAZE_ENDINGS.contains(ending);
    };
  }
}
