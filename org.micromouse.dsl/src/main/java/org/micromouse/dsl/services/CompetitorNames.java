package org.micromouse.dsl.services;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.micromouse.dsl.frontend.Frontend;

/** Short names that tell strategies apart and show whose file each one is from. */
final class CompetitorNames {
  /** For each ending of a path, how many of the files have it. */
  private final Multiset<String> endings = HashMultiset.create();

  private final Multiset<String> stems = HashMultiset.create();

  CompetitorNames(List<Path> files) {
    for (Path file : files) {
      List<String> own = endings(file);
      endings.addAll(own);
      stems.add(plain(own.get(0)));
    }
  }

  /** The file's name, with just enough of its folders to differ from the other files. */
  String of(Path file) {
    return endings(file).stream()
        .filter(ending -> endings.count(ending) == 1)
        .findFirst()
        .orElse(file.toString());
  }

  /**
   * Adds the file to the name where the two differ: "FullSearch" in full-search.mouse, but
   * "FullSearch (ann)" in ann.mouse.
   */
  String of(Path file, String strategy) {
    String source = of(file);
    return plain(source).equals(plain(strategy)) && stems.count(plain(source)) == 1
        ? strategy
        : strategy + " (" + source + ")";
  }

  static Path absolute(Path file) {
    return file.toAbsolutePath().normalize();
  }

  /** Such as {@code mine}, {@code ann/mine}, {@code class/ann/mine}. */
  private static List<String> endings(Path file) {
    Path full = absolute(file);
    int length = full.getNameCount();
    return IntStream.rangeClosed(1, length)
        .mapToObj(kept -> full.subpath(length - kept, length).toString())
        .map(ending -> ending.replaceFirst(Pattern.quote(Frontend.EXTENSION) + "$", ""))
        .toList();
  }

  private static String plain(String name) {
    return name.replace("-", "").replace("_", "").toLowerCase(Locale.ROOT);
  }
}
