package org.micromouse.runtime.maze;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** A file that may hold a maze. Nothing is read until asked for, and nothing is kept. */
public final class MazeSource {
  private static final Set<String> MAZE_ENDINGS = Set.of("maz", "maze", "map", "num");
  private static final Set<String> PAGE_ENDINGS = Set.of("md", "mouse", "rst", "html");

  private enum Found {
    BY_NAME,
    IN_FOLDER
  }

  private final Path path;
  private final Found found;
  private final Placement placement;

  private MazeSource(Path path, Found found, Placement placement) {
    this.path = path;
    this.found = found;
    this.placement = placement;
  }

  /** The file itself, or the files in and below a folder, by name. */
  public static List<MazeSource> list(Path fileOrFolder, Placement placement)
      throws MazeFormatException {
    if (!Files.isDirectory(fileOrFolder)) {
      return List.of(new MazeSource(fileOrFolder, Found.BY_NAME, placement));
    }
    List<MazeSource> sources = new ArrayList<>();
    collect(fileOrFolder, placement, sources);
    return sources;
  }

  private static void collect(Path folder, Placement placement, List<MazeSource> sources)
      throws MazeFormatException {
    for (Path entry : entries(folder)) {
      if (Files.isRegularFile(entry)) {
        sources.add(new MazeSource(entry, Found.IN_FOLDER, placement));
      } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        collect(entry, placement, sources);
      }
    }
  }

  private static List<Path> entries(Path folder) throws MazeFormatException {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder, MazeSource::isCandidate)) {
      stream.forEach(entries::add);
    } catch (IOException problem) {
      throw new MazeFormatException(folder.toString(), 0, AtomicFiles.reason(problem));
    } catch (DirectoryIteratorException problem) {
      throw new MazeFormatException(folder.toString(), 0, String.valueOf(problem.getMessage()));
    }
    entries.sort(null);
    return entries;
  }

  /** A README or a strategy may show a drawing and is still no maze file. */
  private static boolean isCandidate(Path entry) {
    String name = lowerCaseName(entry);
    return !name.startsWith(".")
        && !name.startsWith("readme")
        && !PAGE_ENDINGS.contains(ending(name));
  }

  public Path path() {
    return path;
  }

  /**
   * Empty for a folder's file that was not meant as a maze.
   *
   * @throws MazeFormatException for a damaged maze, and for a file that was named and holds none
   */
  public Optional<MazeFile> read() throws MazeFormatException {
    try {
      return Optional.of(placement.apply(MazeFiles.read(path)));
    } catch (MazeFormatException problem) {
      if (found == Found.BY_NAME || wasMeantAsMaze(problem)) {
        throw problem;
      }
      return Optional.empty();
    }
  }

  private boolean wasMeantAsMaze(MazeFormatException problem) {
    String ending = ending(lowerCaseName(path));
    return switch (problem.kind()) {
      case DAMAGED -> true;
      case OPAQUE -> MAZE_ENDINGS.contains(ending) || ending.equals("txt");
      case OTHER_TEXT -> MAZE_ENDINGS.contains(ending);
    };
  }

  private static String lowerCaseName(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }

  private static String ending(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1);
  }
}
