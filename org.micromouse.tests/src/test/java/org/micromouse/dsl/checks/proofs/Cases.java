package org.micromouse.dsl.checks.proofs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.micromouse.testing.Project;

/** Students' strategies, sorted by whether they failed on one of about a thousand mazes. */
final class Cases {
  private Cases() {}

  static List<Path> in(String kind) throws IOException {
    try (var files =
        Files.list(
            Project.ROOT.resolve("org.micromouse.tests/src/test/resources/strategies/" + kind))) {
      return files.sorted().toList();
    }
  }
}
