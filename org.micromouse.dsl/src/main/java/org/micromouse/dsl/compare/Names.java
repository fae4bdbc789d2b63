package org.micromouse.dsl.compare;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.micromouse.dsl.frontend.Frontend;

/** Short names that tell strategies apart and show whose file each one is from. */
final class Names {
  private final Multiset<String> stems = HashMultiset.create();
  private final int sharedFolders;

  Names(List<Path> files) {
    files.forEach(file -> stems.add(plain(stem(file))));
    int shared = 0;
    while (!files.isEmpty() && shareFolder(files, shared)) {
      shared++;
    }
    sharedFolders = shared;
  }

  /** The file's name, with as much of its path as sets it apart. */
  String of(Path file) {
    if (stems.count(plain(stem(file))) == 1) {
      return stem(file);
    }
    Path full = absolute(file);
    return full.subpath(sharedFolders, full.getNameCount()).toString();
  }

  /**
   * {@code FullSearch} in full-search.mouse needs no more; in ann.mouse it is "FullSearch (ann)".
   */
  String of(Path file, String strategy) {
    String source = of(file);
    return plain(source).equals(plain(strategy)) ? strategy : strategy + " (" + source + ")";
  }

  static Path absolute(Path file) {
    return file.toAbsolutePath().normalize();
  }

  private static boolean shareFolder(List<Path> files, int index) {
    Path first = absolute(files.get(0));
    return files.stream()
        .map(Names::absolute)
        .allMatch(
            file ->
                index < Math.min(file.getNameCount(), first.getNameCount()) - 1
                    && file.getName(index).equals(first.getName(index)));
  }

  private static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.endsWith(Frontend.EXTENSION)
        ? name.substring(0, name.length() - Frontend.EXTENSION.length())
        : name;
  }

  private static String plain(String name) {
    return name.replace("-", "").replace("_", "").toLowerCase(Locale.ROOT);
  }
}
