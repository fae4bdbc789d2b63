package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
  /** A command that failed would go unnoticed there, and leave its classes out of the archive. */
  @Test
  void everyCommandSucceeds(@TempDir Path folder) throws IOException {
    assertThat(Rehearsal.rehearse(folder)).containsOnly(ExitStatus.OK);
  }
}
