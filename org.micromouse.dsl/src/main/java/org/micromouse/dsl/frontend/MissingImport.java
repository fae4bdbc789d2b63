package org.micromouse.dsl.frontend;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.Spelling;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.runtime.maze.AtomicFiles;

/** Explains an import that cannot be read. */
final class MissingImport {
  private MissingImport() {}

  static void report(
      String written, Path file, Origin origin, IOException problem, Reporter reporter) {
    String message = "cannot import " + file + ": " + AtomicFiles.reason(problem);
    if (!(problem instanceof NoSuchFileException)) {
      reporter.report(Code.MISSING_IMPORT, origin, message, "");
      return;
    }
    Optional<String> meant = similarPath(written, file, origin.file());
    reporter.report(
        Code.MISSING_IMPORT,
        origin,
        message + meant.map(Spelling::didYouMean).orElse(""),
        "the path is relative to the folder of the importing file",
        meant.stream().map(path -> Fixes.replace(origin, '"' + path + '"')).toArray(Fix[]::new));
  }

  /** The written path with its last part changed to a similar strategy file in the same folder. */
  private static Optional<String> similarPath(String written, Path missing, Path importer) {
    String name = String.valueOf(missing.getFileName());
    String[] neighbours = missing.toAbsolutePath().resolveSibling("").toFile().list();
    if (neighbours == null || !written.endsWith(name)) {
      return Optional.empty();
    }
    List<String> stems =
        Arrays.stream(neighbours)
            .filter(
                each ->
                    each.endsWith(Frontend.EXTENSION)
                        && !missing.resolveSibling(each).equals(importer.normalize()))
            .map(MissingImport::stem)
            .sorted()
            .toList();
    Optional<String> meant =
        stems.contains(stem(name)) ? Optional.of(stem(name)) : Spelling.nearest(stem(name), stems);
    return meant.map(
        stem -> written.substring(0, written.length() - name.length()) + stem + Frontend.EXTENSION);
  }

  private static String stem(String name) {
    return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
  }
}
