package org.micromouse.dsl.generator.c;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.Collectors;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.testing.Tools;

/** An ATmega328P in simavr, which counts every cycle. */
final class Chip {
  static final String MCU = "-mmcu=atmega328p";

  /** Lets code compile that refuses an AVR, so that its variables can be counted. */
  static final String ANY_FEATURE = "-U__AVR__";

  private final Path runner;

  /**
   * What a strategy took.
   *
   * @param data variables and constant tables, in bytes, as are stack and flash
   * @param flash the whole program, with the code that replays the script
   */
  record Figures(long meanCycles, long worstCycles, int data, int stack, int flash) {}

  Chip(Path folder) throws IOException, InterruptedException {
    runner = runner("avr_runner", folder);
  }

  /** Builds one of the programs round simavr. */
  static Path runner(String name, Path folder) throws IOException, InterruptedException {
    assumeTrue(
        Files.exists(Path.of("/usr/include/simavr/sim_avr.h")), "libsimavr-dev is not installed");
    var program = folder.resolve(name);
    Tools.run("gcc", "-O2", "-o", program, Firmware.HARNESS.resolve(name + ".c"), "-lsimavr");
    return program;
  }

  /** Builds as the Arduino IDE does, for size, and holds the answers against Java's. */
  Figures run(Firmware firmware, Script script) throws IOException, InterruptedException {
    var object = firmware.compile("avr-gcc", "avr.o", MCU, "-Os", "-c", firmware.source());
    var image =
        firmware.compile(
            "avr-gcc", "avr.elf", MCU, "-Os", object, Firmware.HARNESS.resolve("replay.c"));
    var counts =
        new Scanner(
            firmware.replay(script, new ProcessBuilder(runner.toString(), image.toString())));
    long steps = counts.nextLong();
    return new Figures(
        counts.nextLong() / steps,
        counts.nextLong(),
        sizeOf(object, ".data", ".bss", ".rodata"),
        counts.nextInt(),
        sizeOf(image, ".text", ".data"));
  }

  /** The flash of the least program round a strategy or its loop, even if that is too large. */
  static int flashOf(Plan plan, GeneratorOptions options, boolean withLoop, Path folder)
      throws IOException, InterruptedException {
    var place = Files.createTempDirectory(folder, "c");
    var image = place.resolve("least.elf");
    var args = new ArrayList<Object>(List.of(MCU, "-Os", "-flto", "-I", place, "-o", image));
    args.addAll(
        List.of("-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections,--noinhibit-exec"));
    args.addAll(List.of(withLoop ? "-DLOOP" : "-ULOOP", Firmware.HARNESS.resolve("least_robot.c")));
    args.add(options.hasRuntimeMaze() ? "-DRUNTIME_MAZE" : "-URUNTIME_MAZE");
    var strategy = plan.ownStrategies().get(0);
    for (var file : CProject.of(plan, strategy, options, ProjectKind.ARDUINO, "s").code()) {
      var path = Files.writeString(place.resolve(file.path()), file.text());
      if (file.path().endsWith(".c") && (withLoop || !CProject.isLoop(file.path()))) {
        args.add(path);
      }
    }
    Tools.run("avr-gcc", args.toArray());
    return sizeOf(image, ".text", ".data");
  }

  /** The bytes of each variable in an object file, by its name. */
  static Map<String, Integer> variablesOf(Path object) throws IOException, InterruptedException {
    return Tools.run("avr-nm", "--portability", "--radix=d", object)
        .lines()
        .map(line -> line.split(" ", -1))
        .filter(symbol -> Set.of("b", "d").contains(symbol[1]))
        .collect(Collectors.toMap(symbol -> symbol[0], symbol -> Integer.parseInt(symbol[3])));
  }

  static int sizeOf(Path file, String... sections) throws IOException, InterruptedException {
    int bytes = 0;
    for (var line : Tools.run("avr-size", "-A", file).lines().toList()) {
      for (var section : sections) {
        bytes += line.startsWith(section) ? Integer.parseInt(line.split(" +", -1)[1]) : 0;
      }
    }
    return bytes;
  }
}
