package org.micromouse.dsl.ui.builder;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Resources;

/**
 * A project's {@code src-gen}, where {@code a/b.mouse} has the folder {@code a/b}. A ledger holds a
 * digest of each file written, and only a file that still has its digest is replaced or deleted.
 */
final class Output {
  static final String FOLDER = "src-gen";

  private final IFolder folder;
  private final IFile ledgerFile;

  /** For each source, the digest of each of its files; paths are relative, with slashes. */
  private final Map<String, Map<String, String>> ledger = new TreeMap<>();

  private Output(IFolder folder) {
    this.folder = folder;
    this.ledgerFile = folder.getFile(".generated");
  }

  static Output of(IProject project) {
    Output output = new Output(project.getFolder(FOLDER));
    for (String line : textOf(output.ledgerFile).orElse("").lines().toList()) {
      String[] fields = line.split("\t", -1);
      if (fields.length == 3) {
        output.ledger.computeIfAbsent(fields[0], key -> new TreeMap<>()).put(fields[1], fields[2]);
      }
    }
    return output;
  }

  /** Makes these the source's files, and returns a sentence for each that could not be written. */
  List<String> replace(IFile source, List<GeneratedFile> files) throws CoreException {
    Map<String, String> before = new TreeMap<>(ledger.getOrDefault(key(source), Map.of()));
    Map<String, String> after = new TreeMap<>();
    List<String> obstacles = new ArrayList<>();
    IPath home = source.getProjectRelativePath().removeFileExtension();
    files.forEach(file -> after.put(home.append(file.path()).toString(), ""));
    // Stale files go first: a strategy may have been renamed to one that differs only in case.
    for (Map.Entry<String, String> old : before.entrySet()) {
      if (!after.containsKey(old.getKey())) {
        deleteIfUnedited(old.getKey(), old.getValue());
      }
    }
    for (GeneratedFile file : files) {
      String path = home.append(file.path()).toString();
      String lastDigest = before.getOrDefault(path, "");
      Optional<String> obstacle = writeIfUnedited(folder.getFile(path), file.text(), lastDigest);
      after.put(path, obstacle.isPresent() ? lastDigest : digest(file.text()));
      obstacle.ifPresent(reason -> obstacles.add(FOLDER + "/" + path + " " + reason));
    }
    ledger.put(key(source), after);
    return obstacles;
  }

  /** Removes what was generated from any other source. */
  void keepOnly(List<IFile> sources) throws CoreException {
    Set<String> gone = new HashSet<>(ledger.keySet());
    sources.forEach(source -> gone.remove(key(source)));
    for (String source : gone) {
      for (Map.Entry<String, String> file : ledger.getOrDefault(source, Map.of()).entrySet()) {
        deleteIfUnedited(file.getKey(), file.getValue());
      }
      ledger.remove(source);
    }
  }

  /** Changes whenever one of the source's files does. */
  List<Long> stamps(IFile source) {
    return ledger.getOrDefault(key(source), Map.of()).keySet().stream()
        .map(path -> folder.getFile(path).getModificationStamp())
        .toList();
  }

  /** Writes the ledger. */
  void save() throws CoreException {
    StringBuilder text = new StringBuilder();
    ledger.forEach(
        (source, files) ->
            files.forEach(
                (path, digest) ->
                    text.append(String.join("\t", source, path, digest)).append('\n')));
    if (text.isEmpty()) {
      delete(ledgerFile);
    } else if (!textOf(ledgerFile).equals(Optional.of(text.toString()))) {
      // Files that could be written have a folder, so a failure here has been reported with them.
      write(ledgerFile, text.toString());
    }
  }

  private Optional<String> writeIfUnedited(IFile file, String text, String lastDigest) {
    Optional<String> present = textOf(file).map(Output::digest);
    if (present.equals(Optional.of(digest(text)))) {
      return Optional.empty();
    } else if (Files.exists(Locations.of(file)) && !present.equals(Optional.of(lastDigest))) {
      return Optional.of(
          "was written or edited by hand, so it is kept; delete it to generate it anew");
    }
    return write(file, text);
  }

  private Optional<String> write(IFile file, String text) {
    try {
      Resources.write(file, text.getBytes(StandardCharsets.UTF_8));
      return Optional.empty();
    } catch (CoreException e) {
      return Optional.of("could not be written: " + e.getMessage());
    }
  }

  private void deleteIfUnedited(String path, String digest) throws CoreException {
    IFile file = folder.getFile(path);
    if (textOf(file).map(Output::digest).equals(Optional.of(digest))) {
      delete(file);
    }
  }

  /** Takes along the folders that it leaves empty on disk. */
  private static void delete(IFile file) throws CoreException {
    file.refreshLocal(IResource.DEPTH_ZERO, null);
    if (!file.exists()) {
      return;
    }
    file.delete(true, null);
    for (IContainer up = file.getParent(); up instanceof IFolder; up = up.getParent()) {
      String[] left = Locations.of(up).toFile().list();
      if (left != null && left.length == 0) {
        up.delete(true, null);
      }
    }
  }

  /** From the disk, which may be ahead of the workspace. */
  private static Optional<String> textOf(IFile file) {
    try {
      return Optional.of(Files.readString(Locations.of(file)));
    } catch (IOException missingOrForeign) {
      return Optional.empty();
    }
  }

  /** Ignores the kind of line break, which Git may change. */
  private static String digest(String text) {
    return Hashing.sha256()
        .hashString(text.replace("\r\n", "\n"), StandardCharsets.UTF_8)
        .toString();
  }

  private static String key(IFile source) {
    return source.getProjectRelativePath().toString();
  }
}
