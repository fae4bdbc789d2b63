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
import java.util.Set;
import java.util.function.BiConsumer;

/** What a folder stands for, wherever one is given in place of files. */
public final class Folders {
  private static final Set<String> READMES =
      Set.of("readme", "readme.md", "readme.rst", "readme.txt", "readme.html");

  private static final Set<String> PAGE_ENDINGS = Set.of("md", "rst", "html");

  private Folders() {}

  /**
   * Everything in and below a folder, by name, except hidden entries and READMEs. A link to a
   * folder is listed but not entered, because links can form a circle.
   *
   * @throws MazeFormatException with a message that names the folder which cannot be listed
   */
  public static List<Path> contents(Path folder) throws MazeFormatException {
    List<Path> contents = new ArrayList<>();
    walk(folder, (entry, isFile) -> contents.add(entry));
    return contents;
  }

  /** Hands over the same entries, and whether each is a regular file or a link to one. */
  static void walk(Path folder, BiConsumer<Path, Boolean> visitor) throws MazeFormatException {
    for (Path entry : entries(folder)) {
      boolean isFile = Files.isRegularFile(entry);
      if (!isFile && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        walk(entry, visitor);
      } else if (!READMES.contains(lowerCaseName(entry))) {
        visitor.accept(entry, isFile);
      }
    }
  }

  private static List<Path> entries(Path folder) throws MazeFormatException {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream =
        Files.newDirectoryStream(folder, entry -> !lowerCaseName(entry).startsWith("."))) {
      stream.forEach(entries::add);
    } catch (IOException problem) {
      throw new MazeFormatException(folder.toString(), 0, AtomicFiles.reason(problem));
    } catch (DirectoryIteratorException problem) {
      throw new MazeFormatException(folder.toString(), 0, String.valueOf(problem.getMessage()));
    }
    entries.sort(null);
    return entries;
  }

  /** Such a file may show a drawing, but is not meant as a maze. */
  static boolean isDocument(Path file) {
    return lowerCaseName(file).startsWith("readme") || PAGE_ENDINGS.contains(ending(file));
  }

  static String lowerCaseName(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }

  /** What follows the last dot of the name, in lower case; empty if there is no dot. */
  static String ending(Path file) {
    String name = lowerCaseName(file);
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1);
  }
}
