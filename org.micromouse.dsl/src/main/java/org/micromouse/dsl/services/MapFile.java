package org.micromouse.dsl.services;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.report.Wording;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.SavedMap;
import org.micromouse.runtime.maze.AtomicFiles;
import org.micromouse.runtime.maze.AtomicFiles.Existing;

/** Keeps a robot's map on disk as it grows, so that not even a killed process loses it. */
public final class MapFile {
  /** Well above the map of the largest maze. */
  private static final int MAX_BYTES = 1 << 16;

  /** Not {@code .map}, which is a maze's ending in mms, in folders of mazes and in the IDE. */
  private static final String ENDING = ".mousemap";

  private final Consumer<String> log;
  private Path path;
  private Existing existing = Existing.KEEP;
  private long savedVersion = -1;

  /** What the file held at first, for as long as the mouse's map has only added to that. */
  private byte @Nullable [] loaded;

  private boolean toldOfDiscarding;
  private boolean failing;

  MapFile(Path path, Consumer<String> log) {
    this.path = path;
    this.log = log;
  }

  /** A name that is still free, such as {@code flood.mousemap} or {@code flood-2.mousemap}. */
  static Path freeNameBeside(Path file) {
    return freeNameBeside(file, ENDING);
  }

  static Path freeNameBeside(Path file, String ending) {
    String stem = MoreFiles.getNameWithoutExtension(file);
    Path path = file.resolveSibling(stem + ending);
    for (int number = 2; Files.exists(path, LinkOption.NOFOLLOW_LINKS); number++) {
      path = file.resolveSibling(stem + "-" + number + ending);
    }
    return path;
  }

  Path path() {
    return path;
  }

  /** Gives the mouse the map in the file, if there is one. Only then may the file be replaced. */
  void restore(Mouse mouse) throws RequestException {
    if (!Files.exists(path)) {
      return;
    }
    try {
      byte[] bytes = read(path);
      mouse.restoreMap(bytes);
      loaded = bytes;
      existing = Existing.REPLACE;
      String visited = Wording.count(mouse.map().visitedCount(), "visited cell");
      log.accept("Loaded the map in " + path + ", with " + visited + ".");
    } catch (SavedMap.Refused refused) {
      throw new RequestException(path + ": " + refused.getMessage() + ". It was left as it is.");
    }
  }

  /** The bytes of a saved map of any size. */
  public static byte[] read(Path path) throws RequestException {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(MAX_BYTES);
      SavedMap.requireSound(bytes);
      return bytes;
    } catch (SavedMap.Refused refused) {
      throw new RequestException(path + ": " + refused.getMessage() + ". It was left as it is.");
    } catch (IOException problem) {
      throw new RequestException("Cannot read " + path + ": " + AtomicFiles.reason(problem) + ".");
    }
  }

  /** Before the robot moves, a file that cannot be written is the user's to mend. */
  void saveFirst(Mouse mouse) throws RequestException {
    try {
      write(mouse);
    } catch (IOException problem) {
      throw new RequestException(cannotSave(problem) + ". Name another file with --map.");
    }
  }

  /** A failure must not stop a robot under way, so the next step tries again. */
  void save(Mouse mouse) {
    try {
      write(mouse);
      failing = false;
    } catch (IOException problem) {
      if (!failing) {
        log.accept(cannotSave(problem) + ". The robot drives on, and each step tries again.");
      }
      failing = true;
    }
  }

  /** Takes a new file if the usual one still fails. Tells whether the map is saved. */
  boolean saveLast(Mouse mouse) {
    save(mouse);
    if (!failing) {
      return true;
    }
    useNewFile();
    try {
      write(mouse);
      log.accept("The map is now kept in " + path + ".");
      return true;
    } catch (IOException problem) {
      log.accept(cannotSave(problem) + ".");
      return false;
    }
  }

  /** A loaded map that the readings contradict may be right for another maze, so it is kept. */
  private void write(Mouse mouse) throws IOException {
    if (savedVersion == mouse.map().version()) {
      return;
    }
    byte[] bytes = mouse.saveMap();
    if (loaded != null && !SavedMap.extendsMap(bytes, loaded)) {
      Path kept = path;
      AtomicFiles.write(kept, loaded, existing);
      useNewFile();
      log.accept(
          ("The readings disagree with the loaded map. " + kept + " stays as it was,")
              + (" and the map is now kept in " + path + "."));
    }
    if (mouse.hasDiscardedMap() && !toldOfDiscarding) {
      toldOfDiscarding = true;
      log.accept("The loaded map is another maze's. The mouse has dropped it and searches anew.");
    }
    AtomicFiles.write(path, bytes, existing);
    existing = Existing.REPLACE;
    savedVersion = mouse.map().version();
  }

  private void useNewFile() {
    loaded = null;
    path = freeNameBeside(path);
    existing = Existing.KEEP;
  }

  private String cannotSave(IOException problem) {
    return "Cannot save the map in " + path + ": " + AtomicFiles.reason(problem);
  }
}
