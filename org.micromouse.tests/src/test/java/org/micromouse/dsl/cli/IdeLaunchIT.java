package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.testing.Project;

class IdeLaunchIT {
  @ParameterizedTest
  @CsvSource({
    "Linux, amd64, true",
    "Linux, aarch64, true",
    "Mac OS X, x86_64, true",
    "Mac OS X, aarch64, true",
    "Windows 11, amd64, true",
    "Windows 11, aarch64, false",
    "Windows 10, x86, false",
    "FreeBSD, amd64, false",
  })
  void runsWhereTheManualSays(String system, String processor, boolean runs) {
    var ide = new IdeLaunch(Project.ROOT.resolve("org.micromouse.dsl.ui/target/ide"), Project.ROOT);
    assertThat(ide.runsOn(system, processor)).isEqualTo(runs);
  }
}
