package org.micromouse.runtime.backend.serial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.testing.Project;
import org.micromouse.testing.Tools;

/** The example sketch on simulated hardware, behind a pseudo-terminal and a cable that can fail. */
public final class TetheredRobot implements AutoCloseable {
  static final Path SKETCH = Project.EXAMPLES.resolve("tethered");
  private static final Path MOCK =
      Project.ROOT.resolve("org.micromouse.tests/src/test/resources/tethered");
  static final List<String> FLAGS =
      List.of(
          "-std=c++11",
          "-Wall",
          "-Wextra",
          "-Werror",
          "-I" + MOCK,
          "-I" + SKETCH,
          "-xc++",
          SKETCH + "/tethered.ino");

  /** What becomes of each line on its way to the robot, and back. */
  volatile UnaryOperator<String> down = line -> line;

  public volatile UnaryOperator<String> up = line -> line;

  public final Path port;
  private final Path log;
  private final ProcessBuilder firmware;
  private final Process terminal;
  private volatile Process sketch;

  public TetheredRobot(Path program, Path folder, Maze maze, Map<String, String> scene)
      throws Exception {
    Path own = Files.createTempDirectory(folder, "robot");
    port = own.resolve("simulated-robot");
    log = own.resolve("moves");
    firmware =
        new ProcessBuilder(program.toString()).redirectError(Redirect.appendTo(log.toFile()));
    firmware
        .environment()
        .putAll(
            Map.of(
                "WALLS",
                digits(maze),
                "SEEN",
                digits(maze),
                "SMOOTH",
                "0",
                "LIFT_AT",
                "0",
                "CAN",
                ""));
    firmware.environment().putAll(scene);
    terminal = Tools.command("socat", "PTY,raw,echo=0,link=" + port, "STDIO").start();
    for (int tries = 0; !Files.exists(port); tries++) {
      assertThat(tries).as("socat makes its terminal").isLessThan(1000);
      Thread.sleep(10);
    }
    boot();
    relay(terminal, line -> down.apply(line), () -> sketch);
  }

  /** Compiles the sketch with simulated hardware, and returns the program. */
  public static Path build(Path folder) throws Exception {
    var program = folder.resolve("sketch");
    Tools.run(
        "g++",
        Stream.concat(FLAGS.stream(), Stream.of(MOCK.resolve("simulated.cpp"), "-o", program))
            .toArray());
    return program;
  }

  /** The same for the sketch of release 0.1.0. */
  static Path buildVersion1(Path folder) throws Exception {
    var program = folder.resolve("old-sketch");
    var old = MOCK.resolve("version-1");
    Tools.run(
        "g++",
        "-DVERSION_1",
        "-I" + MOCK,
        "-I" + old,
        "-xc++",
        old.resolve("tethered.ino"),
        MOCK.resolve("simulated.cpp"),
        "-o",
        program);
    return program;
  }

  static String digits(Maze maze) {
    var digits = new StringBuilder();
    for (int cell = 0; cell < 256; cell++) {
      digits.append(Integer.toHexString(maze.walls(cell % 16, cell / 16)));
    }
    return digits.toString();
  }

  /** Starts the sketch, or starts it again as a dip in power would. */
  public void boot() {
    try {
      if (sketch != null) {
        sketch.destroy();
      }
      sketch = firmware.start();
      relay(sketch, line -> up.apply(line), () -> terminal);
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
  }

  void unplug() {
    terminal.destroy();
  }

  /** A letter for each cell really driven, {@code |} for a start and {@code ~} for a route. */
  public String moves() throws IOException {
    return Files.readString(log);
  }

  private static void relay(Process from, UnaryOperator<String> fate, Supplier<Process> to) {
    BufferedReader lines = from.inputReader(ISO_8859_1);
    var thread =
        new Thread(
            () -> {
              try {
                for (var line = lines.readLine(); line != null; line = lines.readLine()) {
                  byte[] arriving = (fate.apply(line) + "\r\n").getBytes(ISO_8859_1);
                  if (arriving.length > 2) {
                    to.get().getOutputStream().write(arriving);
                    to.get().getOutputStream().flush();
                  }
                }
              } catch (IOException unplugged) {
                from.destroy();
              }
            });
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void close() {
    terminal.destroy();
    sketch.destroy();
    // socat removes its link as it ends, and JUnit warns of one that is still there.
    terminal.onExit().join();
  }
}
