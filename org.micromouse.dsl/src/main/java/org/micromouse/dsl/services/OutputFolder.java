package org.micromouse.dsl.services;

import com.google.common.collect.Sets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.services.Manifest.Entry;
import org.micromouse.runtime.maze.AtomicFiles;

/**
 * A folder of generated code. A file in it is replaced or removed only if mouse wrote it from the
 * same source and nobody has changed it since. A file that names no source, such as a header of the
 * C engine, belongs to every source that needs it, and any of them may replace it.
 */
public final class OutputFolder {
  private final Path folder;
  private final Path realFolder;
  private final Set<Entry> entries = new HashSet<>();
  private final List<Path> changed = new ArrayList<>();

  private OutputFolder(Path folder) throws IOException {
    this.folder = folder;
    realFolder = real(folder);
    Manifest.read(folder.resolve(Manifest.NAME)).stream()
        .filter(this::isUsable)
        .forEach(entries::add);
  }

  /** Reads what was generated here before. The folder need not exist. */
  public static OutputFolder open(Path folder) throws WriteException {
    try {
      return new OutputFolder(folder);
    } catch (IOException problem) {
      throw WriteException.failed(folder.resolve(Manifest.NAME), problem);
    }
  }

  /** The files and folders that were written or removed since the last call. */
  public List<Path> takeChanges() {
    List<Path> taken = List.copyOf(changed);
    changed.clear();
    return taken;
  }

  /** Removes the unedited code of these sources. */
  public void remove(List<Path> sources) throws WriteException {
    Set<String> names = sources.stream().map(this::nameOf).collect(Collectors.toSet());
    remove(entry -> names.contains(entry.source()));
  }

  /** Removes the unedited code of sources that were deleted, or renamed to one of these. */
  public void prune(List<Path> sources) throws WriteException {
    Set<String> names = sources.stream().map(this::nameOf).collect(Collectors.toSet());
    // On a disk that ignores case, a source that was renamed in case only still seems to exist.
    Set<String> anyCase = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    anyCase.addAll(names);
    remove(
        entry ->
            !names.contains(entry.source()) && (anyCase.contains(entry.source()) || isGone(entry)));
  }

  private void remove(Predicate<Entry> stale) throws WriteException {
    Update update = new Update();
    update.discard(select(stale));
    update.apply();
  }

  /**
   * Works out how to give a source these files. Nothing is written yet.
   *
   * @param superseded tells which of the source's other files are to go
   */
  Update update(
      Analysis source, List<GeneratedFile> files, Predicate<String> superseded, boolean force) {
    String name = nameOf(source.file());
    String sourceDigest = Manifest.digest(source.text());
    // A source that is gone and had this very text was renamed or moved.
    Set<Entry> own =
        select(
            entry ->
                entry.source().equals(name)
                    || (entry.sourceDigest().equals(sourceDigest) && isGone(entry)));
    Set<String> paths = files.stream().map(GeneratedFile::path).collect(Collectors.toSet());
    Update update = new Update();
    update.discard(
        Sets.filter(own, entry -> !paths.contains(entry.path()) && superseded.test(entry.path())));
    for (GeneratedFile file : files) {
      update.add(
          file,
          new Entry(name, file.path(), Manifest.digest(file.text()), sourceDigest),
          own,
          force);
    }
    return update;
  }

  /** Changes that are worked out first, so that a caller can refuse them all. */
  final class Update {
    private final Map<GeneratedFile, Set<Entry>> writes = new LinkedHashMap<>();
    private final Set<Path> deletions = new TreeSet<>();
    private final Set<Path> kept = new TreeSet<>();
    private final Set<Entry> oldEntries = new HashSet<>();
    private final Set<Entry> newEntries = new HashSet<>();
    private final List<WriteException> obstacles = new ArrayList<>();

    /** One for each file that {@link #apply} will leave out. */
    List<WriteException> obstacles() {
      return obstacles;
    }

    List<Path> removed() {
      return List.copyOf(deletions);
    }

    /** Files that are no longer generated, but were edited. */
    List<Path> kept() {
      return List.copyOf(kept);
    }

    private void discard(Set<Entry> stale) {
      oldEntries.addAll(stale);
      for (Entry entry : stale) {
        Path file = folder.resolve(entry.path());
        Set<Entry> owners = ownersOf(entry.path());
        if (stale.containsAll(owners) && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
          (isRecorded(digestOf(file), owners) ? deletions : kept).add(file);
        }
      }
      // A header keeps its record, and so goes once nothing includes it.
      Set<Path> needed = Includes.neededByOthers(deletions);
      deletions.removeAll(needed);
      oldEntries.removeIf(entry -> needed.contains(folder.resolve(entry.path())));
    }

    private void add(GeneratedFile generated, Entry entry, Set<Entry> own, boolean force) {
      Path file = folder.resolve(entry.path());
      Set<Entry> owners = ownersOf(entry.path());
      Optional<String> present = digestOf(file);
      try {
        if (present.equals(Optional.of(entry.digest()))) {
          owners.stream()
              .filter(owner -> own.contains(owner) || isGone(owner))
              .forEach(oldEntries::add);
          newEntries.add(entry);
          return;
        }
        AtomicFiles.requireWritable(file);
        if (!force && Files.exists(file) && !isBeingDeleted(file)) {
          requireReplaceable(file, present, owners, generated.namesSource() ? own : owners);
        }
        AtomicFiles.requireWritable(folder.resolve(Manifest.NAME));
        Set<Entry> newOwners = new HashSet<>(Set.of(entry));
        if (!generated.namesSource()) {
          Sets.difference(owners, own)
              .forEach(other -> newOwners.add(other.withDigest(entry.digest())));
        }
        writes.put(generated, newOwners);
        oldEntries.addAll(owners);
      } catch (WriteException conflict) {
        obstacles.add(conflict);
      } catch (IOException problem) {
        obstacles.add(WriteException.failed(file, problem));
      }
    }

    /** On a disk that ignores case, {@code FLOOD.c} is the stale {@code Flood.c}. */
    private boolean isBeingDeleted(Path file) throws IOException {
      for (Path stale : deletions) {
        if (Files.isSameFile(stale, file)) {
          return true;
        }
      }
      return false;
    }

    /** The manifest is brought up to date even if a file fails halfway. */
    void apply() throws WriteException {
      Path file = folder;
      try {
        for (Path stale : deletions) {
          file = stale;
          Files.deleteIfExists(file);
          changed.add(file);
        }
        for (Map.Entry<GeneratedFile, Set<Entry>> write : writes.entrySet()) {
          file = folder.resolve(write.getKey().path());
          AtomicFiles.write(file, write.getKey().text(), AtomicFiles.Existing.REPLACE);
          changed.add(file);
          newEntries.addAll(write.getValue());
        }
      } catch (IOException problem) {
        // The old entries stay, since some of their files have not been replaced.
        record(Set.of(), newEntries);
        throw WriteException.failed(file, problem);
      }
      record(oldEntries, newEntries);
      deletions.forEach(OutputFolder.this::removeEmptyFoldersAbove);
    }
  }

  private void requireReplaceable(
      Path file, Optional<String> present, Set<Entry> owners, Set<Entry> own)
      throws WriteException {
    if (owners.isEmpty()) {
      throw WriteException.conflict(
          file + " exists already, and mouse has no record of writing it.");
    } else if (!isRecorded(present, owners)) {
      throw WriteException.conflict(file + " was edited by hand after it was generated.");
    }
    for (Entry owner : owners) {
      if (!own.contains(owner)) {
        Path other = realFolder.resolve(owner.source()).normalize();
        throw WriteException.conflict(file + " was generated from another file, " + other + ".");
      }
    }
  }

  private void record(Set<Entry> oldEntries, Set<Entry> newEntries) throws WriteException {
    Set<Entry> removed = Sets.difference(oldEntries, newEntries);
    if (removed.isEmpty() && entries.containsAll(newEntries)) {
      return;
    }
    Path manifest = folder.resolve(Manifest.NAME);
    try {
      Manifest.change(manifest, removed, newEntries);
    } catch (IOException problem) {
      throw WriteException.failed(manifest, problem);
    }
    entries.removeAll(removed);
    entries.addAll(newEntries);
    changed.add(manifest);
  }

  private void removeEmptyFoldersAbove(Path file) {
    Path above = file.getParent();
    // File.delete leaves a folder that is not empty, but it would remove a link to one.
    while (above != null
        && above.startsWith(folder)
        && Files.isDirectory(above, LinkOption.NOFOLLOW_LINKS)
        && above.toFile().delete()) {
      changed.add(above);
      above = above.getParent();
    }
  }

  private Set<Entry> select(Predicate<Entry> wanted) {
    return entries.stream().filter(wanted).collect(Collectors.toSet());
  }

  private Set<Entry> ownersOf(String path) {
    return select(entry -> entry.path().equals(path));
  }

  private boolean isGone(Entry entry) {
    return Files.notExists(realFolder.resolve(entry.source()).normalize());
  }

  /** A damaged manifest must not lead to files outside its folder. */
  private boolean isUsable(Entry entry) {
    try {
      return !Path.of(entry.source()).toString().isEmpty()
          && realFolder.resolve(entry.path()).normalize().startsWith(realFolder);
    } catch (InvalidPathException impossibleHere) {
      return false;
    }
  }

  /** How the manifest names a source, however the user spelt the way to it. */
  private String nameOf(Path source) {
    Path file = real(source.toAbsolutePath().resolveSibling("")).resolve(source.getFileName());
    Path name =
        Objects.equals(file.getRoot(), realFolder.getRoot()) ? realFolder.relativize(file) : file;
    return name.toString().replace(File.separatorChar, '/');
  }

  /** Without links, as far as the path exists. */
  private static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException missing) {
      Path parent = absolute.getParent();
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName()).normalize();
    }
  }

  private static boolean isRecorded(Optional<String> digest, Set<Entry> owners) {
    return owners.stream().anyMatch(owner -> digest.equals(Optional.of(owner.digest())));
  }

  /** Empty for a file that is missing or cannot be read. */
  private static Optional<String> digestOf(Path file) {
    try {
      return Files.isRegularFile(file)
          ? Optional.of(Manifest.digest(Files.readAllBytes(file)))
          : Optional.empty();
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
