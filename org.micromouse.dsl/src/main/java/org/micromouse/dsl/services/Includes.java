package org.micromouse.dsl.services;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Which headers the C code of a folder still needs. */
final class Includes {
  private Includes() {}

  /** Those of the files that a C file beside them includes, which is not one of them. */
  static Set<Path> neededByOthers(Set<Path> files) {
    Set<Path> needed = new HashSet<>();
    for (Path file : files) {
      if (file.toString().endsWith(".h") && isIncluded(file, files)) {
        needed.add(file);
      }
    }
    return needed;
  }

  private static boolean isIncluded(Path header, Set<Path> except) {
    File[] beside = header.toAbsolutePath().resolveSibling("").toFile().listFiles();
    return Arrays.stream(Objects.requireNonNullElse(beside, new File[0]))
        .map(file -> header.resolveSibling(file.getName()))
        .filter(file -> file.toString().endsWith(".c") && !except.contains(file))
        .anyMatch(file -> mayInclude(file, header));
  }

  private static boolean mayInclude(Path code, Path header) {
    try {
      return Files.readString(code, ISO_8859_1).contains("\"" + header.getFileName() + "\"");
    } catch (IOException unreadable) {
      return true;
    }
  }
}
