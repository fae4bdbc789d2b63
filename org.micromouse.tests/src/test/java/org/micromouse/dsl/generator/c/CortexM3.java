package org.micromouse.dsl.generator.c;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;
import org.micromouse.testing.Tools;

/** A Cortex-M3 in the emulator Unicorn, which counts instructions. */
final class CortexM3 {
  private final Path runner;

  /** The instructions of a step, and bytes of memory. */
  record Figures(long mean, long worst, int stack, int data, int flash) {}

  CortexM3(Path folder) throws IOException, InterruptedException {
    assumeTrue(
        Files.exists(Path.of("/usr/include/unicorn/unicorn.h")), "libunicorn-dev is not installed");
    runner = folder.resolve("arm_runner");
    Tools.run("gcc", "-O2", "-o", runner, Firmware.HARNESS.resolve("arm_runner.c"), "-lunicorn");
  }

  /** Builds for size, and holds the answers against Java's. */
  Figures run(Firmware firmware, Script script) throws IOException, InterruptedException {
    var program =
        firmware.compile(
            "arm-none-eabi-gcc",
            "arm.elf",
            "-mcpu=cortex-m3",
            "-Os",
            "-nostartfiles",
            "-Wl,-e,main,-Ttext=0,-Tbss=0x80000",
            firmware.source(),
            Firmware.HARNESS.resolve("replay.c"));
    var image = firmware.folder().resolve("arm.bin");
    Tools.run("arm-none-eabi-objcopy", "-O", "binary", program, image);
    var main =
        Tools.run("arm-none-eabi-nm", program).lines().filter(line -> line.endsWith(" main"));
    var address = main.findFirst().orElseThrow().substring(0, 8);
    var counts =
        new Scanner(
            firmware.replay(
                script, new ProcessBuilder(runner.toString(), image.toString(), address)));
    var sizes = new Scanner(Tools.run("arm-none-eabi-size", program).lines().toList().get(1));
    int flash = sizes.nextInt();
    long steps = counts.nextLong();
    return new Figures(
        counts.nextLong() / steps,
        counts.nextLong(),
        counts.nextInt(),
        sizes.nextInt() + sizes.nextInt(),
        flash);
  }
}
