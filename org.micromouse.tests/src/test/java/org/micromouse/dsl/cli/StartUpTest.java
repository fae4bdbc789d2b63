package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class StartUpTest {
  /** A call that failed would go unnoticed, and leave its classes out of the archive. */
  @Test
  void everyTrainingCallSucceeds(@TempDir Path folder) throws IOException {
    assertThat(StartUp.train(folder)).hasSizeGreaterThan(5).containsOnly(ExitStatus.OK);
  }

  @Test
  void theTableNamesEveryCommandOnce() {
    assertThat(StartUp.table())
        .allMatch(row -> row.preload().matches("nothing|parser|compiler"))
        .extracting(StartUp.Row::command)
        .containsExactlyInAnyOrderElementsOf(new CommandLine(Main.class).getSubcommands().keySet());
  }
}
