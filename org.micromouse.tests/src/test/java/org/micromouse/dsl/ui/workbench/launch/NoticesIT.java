package org.micromouse.dsl.ui.workbench.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.testing.Project;

/** Whatever we hand out has our licence, and the notices of the libraries in it. */
class NoticesIT {
  private static final String PLUGIN = "ide/plugins/org.micromouse.dsl.ui.jar";
  private static final String NOTICES = "META-INF/THIRD-PARTY.txt";

  private static Path home;

  @BeforeAll
  static void unpack(@TempDir Path outside) throws Exception {
    home = Installation.unpackInto(outside).home();
  }

  @Test
  void everyJarOfOursHasOurLicence() throws IOException {
    var licence = Files.readString(Project.ROOT.resolve("LICENSE"));
    var jars =
        Stream.of(
                "org.micromouse.runtime/target",
                "org.micromouse.dsl/target",
                "releng/update-site/target/repository/plugins")
            .flatMap(folder -> jarsIn(Project.ROOT.resolve(folder)))
            .toList();
    assertThat(jars).hasSize(6);
    for (var jar : jars) {
      assertThat(entry(jar, "META-INF/LICENSE")).as("%s", jar).isEqualTo(licence);
    }
  }

  @Test
  void theCommandLineHasTheWordsThatItsLibrariesAskFor() throws IOException {
    assertThat(home.resolve("lib/THIRD-PARTY.txt"))
        .content(UTF_8)
        .isEqualTo(entry(home.resolve("lib/mouse.jar"), NOTICES))
        .contains("Arno Unkrig", "Terence Parr", "Fazecast", "org.eclipse.xtext ")
        .contains("Eclipse Public License - v 2.0", "Version 2.0, January 2004");
  }

  @Test
  void everyLibraryOfThePluginAndTheIdeIsNamed() throws IOException {
    var notices = entry(home.resolve(PLUGIN), NOTICES);
    assertThat(Project.ROOT.resolve("releng/update-site/target/repository/THIRD-PARTY.txt"))
        .content(UTF_8)
        .isEqualTo(notices);
    try (var plugin = FileSystems.newFileSystem(home.resolve(PLUGIN))) {
      assertNamed(plugin.getPath("lib"), notices);
    }
    assertNamed(home.resolve("ide"), Files.readString(home.resolve("ide/THIRD-PARTY.txt")));
  }

  private static void assertNamed(Path folder, String notices) throws IOException {
    try (var files = Files.walk(folder)) {
      assertThat(files.map(file -> file.getFileName().toString()))
          .filteredOn(name -> name.endsWith(".jar") && !name.startsWith("org.micromouse"))
          .hasSizeGreaterThan(20)
          .allMatch(name -> notices.contains(":" + name.replaceFirst("\\.jar$", " ")));
    }
  }

  private static Stream<Path> jarsIn(Path folder) {
    return Stream.of(folder.toFile().list())
        .filter(name -> name.endsWith(".jar"))
        .map(folder::resolve);
  }

  private static String entry(Path jar, String name) throws IOException {
    try (var files = FileSystems.newFileSystem(jar)) {
      return Files.readString(files.getPath(name));
    }
  }
}
