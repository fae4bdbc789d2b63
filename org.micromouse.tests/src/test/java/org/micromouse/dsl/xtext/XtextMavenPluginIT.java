package org.micromouse.dsl.xtext;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;

/** This module's pom.xml runs xtext-maven-plugin on src/test/mouse before these tests. */
class XtextMavenPluginIT {
  private static final Path MODULE = Project.ROOT.resolve("org.micromouse.tests");

  @Test
  void writesWhatTheCommandLineWritesInThePackageOfTheFolder(@TempDir Path folder) {
    var source = MODULE.resolve("src/test/mouse/team/robot/lefty.mouse");
    Cli.mouse("generate", source, "--target", "java", "--package", "team.robot", "--out", folder);

    assertThat(MODULE.resolve("target/xtext-maven-plugin/team/robot/Lefty.java"))
        .hasSameBinaryContentAs(folder.resolve("team/robot/Lefty.java"));
  }
}
