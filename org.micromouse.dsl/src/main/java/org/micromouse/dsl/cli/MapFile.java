package org.micromouse.dsl.cli;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.SavedMap;
import org.micromouse.runtime.maze.AtomicFiles;
import org.micromouse.runtime.maze.AtomicFiles.Existing;

/** Keeps a robot's map on disk as it grows, so that not even a killed process loses it. */
final class MapFile {
  /** Well above the map of the largest maze. */
  private static final int MAX_BYTES = 1 << 16;

  /** Not {@code .map}, which is a maze's ending in mms, in folders of mazes and in the IDE. */
  private static final String ENDING = ".mousemap";

  private final Path path;
  private Existing existing = Existing.KEEP;
  private long savedVersion = -1;

  MapFile(Path path) {
    this.path = path;
  }

  /** A name that is still free, such as {@code flood.mousemap} or {@code flood-2.mousemap}. */
  static MapFile beside(Path strategy) {
    String stem = MoreFiles.getNameWithoutExtension(strategy);
    Path path = strategy.resolveSibling(stem + ENDING);
    for (int number = 2; Files.exists(path, LinkOption.NOFOLLOW_LINKS); number++) {
      path = strategy.resolveSibling(stem + "-" + number + ENDING);
    }
    return new MapFile(path);
  }

  Path path() {
    return path;
  }

  /** Gives the mouse the map in the file, if there is one. Only then may the file be replaced. */
  void restore(Mouse mouse) {
    if (!Files.exists(path)) {
      return;
    }
    try (InputStream in = Files.newInputStream(path)) {
      mouse.restoreMap(in.readNBytes(MAX_BYTES));
      existing = Existing.REPLACE;
    } catch (SavedMap.Refused refused) {
      throw CommandFailure.badInput(path + ": " + refused.getMessage() + ". It was left as it is.");
    } catch (IOException problem) {
      throw CommandFailure.badInput(
          "Cannot read " + path + ": " + AtomicFiles.reason(problem) + ".");
    }
  }

  void save(Mouse mouse) {
    if (savedVersion == mouse.map().version()) {
      return;
    }
    try {
      AtomicFiles.write(path, mouse.saveMap(), existing);
    } catch (IOException problem) {
      throw CommandFailure.badInput(
          "Cannot save the map in "
              + path
              + ": "
              + AtomicFiles.reason(problem)
              + ". Name another file with --map.");
    }
    existing = Existing.REPLACE;
    savedVersion = mouse.map().version();
  }
}
