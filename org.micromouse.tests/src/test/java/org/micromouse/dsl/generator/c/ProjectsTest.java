package org.micromouse.dsl.generator.c;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.micromouse.dsl.generator.c.World.Setting.CUT_AT;
import static org.micromouse.dsl.generator.c.World.Setting.DIAGONALS;
import static org.micromouse.dsl.generator.c.World.Setting.SPRINT_SKID_AT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.Tools;

/** The generated projects, built by the tools that they are for. */
class ProjectsTest {
  private static final Path PROVER = Project.example("prover");

  @TempDir Path folder;

  @Test
  void theSketchPlaysASessionWithAPowerCutAndASkidOnANano() throws Exception {
    var sketch = generate(PROVER, "arduino");
    Files.copy(World.ROBOT, sketch.resolve("robot.cpp"), StandardCopyOption.REPLACE_EXISTING);
    var image = buildForNano(sketch.resolve("arduino.ino"));
    var maze = MazeGenerator.generate(16, 16, 1);
    var world = new World(maze, folder);
    var runner = Chip.runner("arduino_runner", folder);
    var chip = new ProcessBuilder(runner.toString(), image.toString(), world.memory.toString());

    var before = world.powerUp(Map.of(CUT_AT, 120), chip);
    var after = world.powerUp(Map.of(DIAGONALS, 1, SPRINT_SKID_AT, 6), chip);

    assertThat(before.all('E')).isEmpty();
    assertThat(after.all('X')).hasSize(1);
    assertThat(after.all('P')).isNotEmpty().allMatch(pause -> pause.one() >= 2000);
    assertThat(after.all('T')).as("a turn onto a diagonal").anyMatch(turn -> turn.one() == 3);
    var end = after.all('E').get(0);
    assertThat(maze.layout().goal()).contains(new Cell(end.one(), end.other()));
    assertThat(after.all('M').get(0).one()).as("RAM left for the motors").isGreaterThan(600);
    world.assertThatLogReplays(PROVER, List.of(before, after));
    assertThat(Cli.mouse("replay", PROVER, world.capture).out()).containsOnlyOnce("a saved map");
  }

  /** PlatformIO fetches its compilers, so Arduino's builder stands in for it. */
  @Test
  void thePlatformioSourcesBuildWithTheirLibraryAndTheBenchRobot() throws Exception {
    var project = generate(PROVER, "platformio");
    var sketch = Files.writeString(project.resolve("src/src.ino"), "");

    var image = buildForNano(sketch, "-libraries", project.resolve("lib"));

    assertThat(project.resolve("platformio.ini")).content().contains("board = nanoatmega328");
    var plan = Programs.plan(PROVER);
    int said = CProject.ramUse(plan, plan.ownStrategies().get(0), GeneratorOptions.DEFAULT).data();
    assertThat(Chip.sizeOf(image, ".data", ".bss")).isBetween(said - 150, said);
  }

  @Test
  void cmakeBuildsABenchRobotThatAsksAndTells() throws Exception {
    var project = generate(PROVER, "cmake");
    var build =
        cmake(project, "-DCMAKE_C_FLAGS=-Wconversion " + String.join(" ", Firmware.WARNINGS));
    var typed = Files.writeString(folder.resolve("typed"), "y\n\nl r\r\nLF\n");

    var bench = new ProcessBuilder(build.resolve("bench").toString()).redirectInput(typed.toFile());

    assertThat(new String(bench.start().getInputStream().readAllBytes(), UTF_8).lines())
        .containsSubsequence(
            "In (0,0): walls? (l f r)",
            "Straight 90 mm, top speed 700, end speed 500",
            "Entering (0,1): walls? (l f r)",
            "Tight turn 90 at speed 500 right",
            "Entering (1,1): walls? (l f r)");
  }

  @Test
  void cmakeBuildsTheLibraryOfAContestForACortexM() throws Exception {
    Tools.command("arm-none-eabi-gcc");
    var build =
        cmake(
            generate(Project.example("contest"), "cmake"),
            "-DCMAKE_SYSTEM_NAME=Generic",
            "-DCMAKE_C_COMPILER=arm-none-eabi-gcc",
            "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
            "-DCMAKE_C_FLAGS=-mcpu=cortex-m4 -mthumb -Os " + String.join(" ", Firmware.WARNINGS));

    assertThat(Tools.run("arm-none-eabi-nm", build.resolve("libmouse.a")))
        .contains("T mouse_run", "T Contest_read_seconds", "U robot_straight");
  }

  @Test
  void everySourceIsCppToo() throws Exception {
    var project = generate(Project.example("contest"), "cmake");
    var args = new ArrayList<Object>(Firmware.WARNINGS);
    args.addAll(List.of("-std=c++11", "-I", project.resolve("mouse"), "-x", "c++"));
    for (var file : List.of("main.c", "robot.c", "mouse/mouse_loop.c", "mouse/Contest.c")) {
      args.add(project.resolve(file));
    }
    args.addAll(List.of("-o", folder.resolve("bench")));

    assertThat(Tools.run("g++", args.toArray())).isEmpty();
  }

  private Path generate(Path source, String kind) {
    var out = folder.resolve(kind);
    var call = Cli.mouse("generate", source, "--target=c", "--project", kind, "--out", out);
    assertThat(call.status()).as(call.err()).isZero();
    return out;
  }

  private Path cmake(Path project, String... options) throws IOException, InterruptedException {
    var build = folder.resolve("build");
    var args = new ArrayList<Object>(List.of("-S", project, "-B", build));
    args.addAll(List.of(options));
    Tools.command("make");
    Tools.run("cmake", args.toArray());
    Tools.run("cmake", "--build", build);
    return build;
  }

  private Path buildForNano(Path sketch, Object... more) throws IOException, InterruptedException {
    assumeTrue(
        Files.isDirectory(Path.of("/usr/share/arduino/hardware/arduino/avr")),
        "arduino-core-avr is not installed");
    var build = Files.createDirectory(folder.resolve("build"));
    var args = new ArrayList<Object>(List.of("-compile", "-warnings", "all", "-tools", "/usr/bin"));
    args.addAll(List.of("-hardware", "/usr/share/arduino/hardware"));
    args.addAll(List.of("-hardware", "/usr/share/arduino-builder", "-build-path", build));
    args.addAll(List.of("-fqbn", "arduino:avr:nano:cpu=atmega328old"));
    // Debian's core needs a macro that its avr-gcc gives only to C.
    args.addAll(List.of("-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"));
    args.addAll(List.of(more));
    args.add(sketch);
    assertThat(Tools.run("arduino-builder", args.toArray()).lines())
        .filteredOn(line -> line.contains("warning:"))
        .allMatch(line -> line.startsWith("/usr/share/arduino/"), "is about the core");
    return build.resolve(sketch.getFileName() + ".elf");
  }
}
