package org.micromouse.dsl.generator.c;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.testing.ContestMazes;

/**
 * Prints the table of docs/firmware.md. It takes a few minutes, so it runs only when it is named.
 */
class FirmwareFigures {
  @Test
  void print(@TempDir Path folder) throws IOException, InterruptedException {
    var chip = new Chip(folder);
    var mazes = ContestMazes.classic();
    System.out.println(
        "| Example | Mean cycles | Worst cycles | RAM | Variables | Measured stack | Flash | With the loop |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (var example : OnChipTest.smallExamples()) {
      var firmware = Firmware.ofExample(example, Layout.CLASSIC, folder);
      var script = firmware.newScript();
      for (var entry : mazes) {
        script.run(entry.maze().withLayout(Layout.CLASSIC), Script.Sensors.MAY_ERR);
      }
      var figures = chip.run(firmware, script);
      var ram = CGenerator.ramUse(firmware.plan(), firmware.strategy(), GeneratorOptions.DEFAULT);
      System.out.printf(
          Locale.ROOT,
          "| `%s` | %,d | %,d | %,d | %,d | %,d | %,d | %,d |%n",
          example,
          figures.meanCycles(),
          figures.worstCycles(),
          ram.total(),
          ram.data(),
          figures.stack(),
          Chip.flashOf(firmware.plan(), GeneratorOptions.DEFAULT, false, folder),
          Chip.flashOf(firmware.plan(), GeneratorOptions.DEFAULT, true, folder));
    }
  }

  @Test
  void printForACortexM3(@TempDir Path folder) throws IOException, InterruptedException {
    var firmware = Firmware.ofExample("racer", Layout.CLASSIC, folder);
    var script = firmware.newScript();
    for (var entry : ContestMazes.classic()) {
      script.run(entry.maze().withLayout(Layout.CLASSIC), Script.Sensors.MAY_ERR);
    }
    System.out.println("racer on a Cortex-M3: " + new CortexM3(folder).run(firmware, script));
  }
}
