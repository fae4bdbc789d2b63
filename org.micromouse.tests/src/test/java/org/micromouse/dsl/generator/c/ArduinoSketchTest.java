package org.micromouse.dsl.generator.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;
import org.micromouse.testing.Tools;

/** The sketch in examples/arduino, with the C that its own comment says to generate. */
class ArduinoSketchTest {
  private static final Path SKETCH = Project.EXAMPLES.resolve("arduino");
  private static final Path ARDUINO = Path.of("/usr/share/arduino/hardware/arduino/avr");

  @TempDir Path folder;

  @BeforeEach
  void generate() {
    var call = Cli.mouse("generate", Project.example("flood"), "--target", "c", "--out", folder);
    assertThat(call.status()).isZero();
  }

  @Test
  void buildsForAnUnoWithRoomToSpare() throws IOException, InterruptedException {
    assumeTrue(Files.isDirectory(ARDUINO), "arduino-core-avr is not installed");
    var core = ARDUINO.resolve("cores/arduino");
    var image = folder.resolve("sketch.elf");
    var args =
        new ArrayList<Object>(
            List.of(Chip.MCU, "-Os", "-DF_CPU=16000000L", "-o", image, "-I", folder));
    args.addAll(List.of("-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections", "-I", core));
    args.addAll(List.of("-I", ARDUINO.resolve("variants/standard")));
    args.addAll(List.of("-I", ARDUINO.resolve("libraries/EEPROM/src"), "-std=gnu++11"));
    for (var part :
        "main.cpp HardwareSerial.cpp HardwareSerial0.cpp Print.cpp abi.cpp".split(" ", -1)) {
      args.add(core.resolve(part));
    }
    args.addAll(List.of(SKETCH.resolve("robot.cpp"), "-x", "c", folder.resolve("Flood.c")));
    args.addAll(
        List.of(
            core.resolve("wiring.c"), core.resolve("wiring_digital.c"), core.resolve("hooks.c")));
    // The Arduino IDE puts this line before a sketch.
    var sketch = "#include <Arduino.h>\n#include \"" + SKETCH.resolve("arduino.ino") + "\"\n";
    args.add(Files.writeString(folder.resolve("sketch.cpp"), sketch));
    args.addAll(args.size() - 1, List.of("-x", "c++"));
    args.add(0, "-std=gnu11");

    Tools.run("avr-gcc", args.toArray());

    assertThat(Chip.sizeOf(image, ".data", ".bss")).isLessThan(1024);
    assertThat(Chip.sizeOf(image, ".text", ".data")).isLessThan(12 * 1024);
  }

  @Test
  void searchesRestartsAndKeepsItsMapOnlyWhenAsked() throws IOException, InterruptedException {
    var maze = MazeGenerator.generate(16, 16, 1);
    var walls = new StringBuilder();
    for (int cell = 0; cell < 256; cell++) {
      walls.append((char) ('a' + maze.walls(cell % 16, cell / 16)));
    }
    var program = folder.resolve("robot");
    Tools.run(
        "g++",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-o",
        program,
        "-I",
        folder,
        "-I",
        SKETCH,
        "-I",
        Firmware.HARNESS,
        Firmware.HARNESS.resolve("maze_robot.cpp"),
        "-x",
        "c++",
        SKETCH.resolve("arduino.ino"),
        folder.resolve("Flood.c"));

    var runs = Tools.run(program.toString(), walls).lines().toList();

    var simulated = Strategies.example("flood").newSimulator().run(maze);
    assertThat(runs.get(0)).isEqualTo(simulated.search().substring(0, 9));
    assertThat(runs.get(1)).endsWith(simulated.sprint());
    assertThat(runs.get(2).length()).isLessThan(runs.get(3).length());
    assertThat(runs.get(3)).isEqualTo(simulated.search() + simulated.sprint());
  }
}
