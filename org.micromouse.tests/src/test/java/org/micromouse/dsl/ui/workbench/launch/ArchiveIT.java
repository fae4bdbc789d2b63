package org.micromouse.dsl.ui.workbench.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.testing.Project;
import org.micromouse.testing.Tools;

/**
 * Unpacks the archive outside the checkout, into a path with spaces, and uses it through a link.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell and symbolic links")
class ArchiveIT {
  @TempDir static Path outside;
  private static Path home;
  private static Path link;

  @BeforeAll
  static void unpack() throws Exception {
    var tools = outside.resolve("my tools, 2nd try");
    try (var archives =
        Files.newDirectoryStream(Project.ROOT.resolve("releng/distribution/target"), "*.zip")) {
      Tools.run("unzip", "-q", archives.iterator().next(), "-d", tools);
    }
    try (var folders = Files.list(tools)) {
      home = folders.findFirst().orElseThrow();
    }
    link =
        Files.createSymbolicLink(
            outside.resolve("mouse"), outside.relativize(home.resolve("mouse")));
  }

  @Test
  void runsAStrategyOnTheExampleMazes() throws Exception {
    var examples = home.resolve("examples");
    var output =
        Tools.run(
            link.toString(),
            "run",
            examples.resolve("centre-split.mouse"),
            examples.resolve("mazes"),
            "--format=json");
    assertThat(output.lines().filter(line -> line.startsWith("{")))
        .hasSizeGreaterThan(5)
        .allMatch(line -> line.contains("\"outcome\":\"finished\""));
  }

  @Test
  void holdsTheManualTheRuntimeAndCompletion() {
    assertThat(home.resolve("mouse.cmd")).content().contains("\r\n");
    assertThat(home.resolve("docs/language.md")).exists();
    assertThat(home.resolve("lib")).isDirectoryContaining("glob:**/org.micromouse.runtime-*.jar");
    assertThat(home.resolve("mouse-completion.bash")).content().contains("generate", "--target");
  }

  /** A read-only installation must do, so nothing may be written to it. */
  @Test
  void opensTheIdeAndLeavesTheInstallationAsItWas() throws Exception {
    var run = WorkbenchRun.prepare("archive");
    var before = installedFiles();
    var generated = run.workspace().resolve("examples/src-gen");
    run.executeUntilExists(generated, List.of(link.toString(), "ide", run.workspace().toString()));
    run.assertCleanLog();
    assertThat(installedFiles()).isEqualTo(before);
  }

  private static List<Path> installedFiles() throws IOException {
    try (var files = Files.walk(home.resolve("ide"))) {
      return files.sorted().toList();
    }
  }
}
