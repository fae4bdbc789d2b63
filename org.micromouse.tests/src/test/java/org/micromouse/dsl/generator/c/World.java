package org.micromouse.dsl.generator.c;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import org.micromouse.dsl.flight.Flight;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.services.FlightService;
import org.micromouse.dsl.services.LoadService;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.maze.Maze;

/** The maze round {@code modelled_robot.c}, and the memory and serial capture of its board. */
final class World {
  static final Path ROBOT = Firmware.HARNESS.resolve("modelled_robot.c");

  private static final int MAZE_AT = 512;
  private static final int SETTINGS_AT = 768;

  /** A mishap comes at the motion of its number; 0 is never. */
  enum Setting {
    NEW_MAZE,
    CUT_AT,
    SKID_AT,
    SPRINT_SKID_AT,
    LIFT_AT,
    DIAGONALS,
    BLIND,
    FORGETS,
    SWITCHES,
    /** It takes seconds for each cell, and sees nothing in front while it rolls. */
    CRAWLS
  }

  /**
   * What the robot tells. The kinds are: Go from the start, Cell entered (x, y), Straight (length,
   * top speed), Turn (kind, speed), Rotation on the spot, Pause at the start (ms), X for a skid,
   * Lifted, End (x, y), and Memory never touched.
   */
  record Event(char kind, int one, int other) {}

  /** From power-up to the loss of power. */
  record Life(List<Event> events) {
    List<Event> all(char kind) {
      return events.stream().filter(event -> event.kind() == kind).toList();
    }

    List<Cell> cells() {
      return all('C').stream().map(event -> new Cell(event.one(), event.other())).toList();
    }

    /** The events from each start to the next. */
    List<Life> attempts() {
      var attempts = new ArrayList<Life>();
      for (var event : events) {
        if (event.kind() == 'G') {
          attempts.add(new Life(new ArrayList<>()));
        }
        attempts.get(attempts.size() - 1).events().add(event);
      }
      return attempts;
    }
  }

  private final Maze maze;
  final Path memory;
  final Path capture;

  World(Maze maze, Path parent) throws IOException {
    this.maze = maze;
    var folder = Files.createTempDirectory(parent, "world");
    var bytes = new byte[1024];
    Arrays.fill(bytes, (byte) 0xff);
    for (int y = 0; y < maze.layout().height(); y++) {
      for (int x = 0; x < maze.layout().width(); x++) {
        bytes[MAZE_AT + 16 * y + x] = (byte) maze.walls(x, y);
      }
    }
    memory = Files.write(folder.resolve("memory"), bytes);
    capture = folder.resolve("capture.txt");
  }

  /** Runs a program on this memory. No motion may be one that a robot cannot make. */
  Life powerUp(Map<Setting, Integer> settings, ProcessBuilder program)
      throws IOException, InterruptedException {
    var bytes = Files.readAllBytes(memory);
    int at = SETTINGS_AT;
    for (var setting : Setting.values()) {
      int value = settings.getOrDefault(setting, 0);
      bytes[at++] = (byte) value;
      bytes[at++] = (byte) (value >> 8);
    }
    Files.write(memory, bytes);
    var process =
        program.redirectOutput(ProcessBuilder.Redirect.appendTo(capture.toFile())).start();
    var told = new String(process.getErrorStream().readNBytes(1 << 22), ISO_8859_1);
    process.getErrorStream().close();
    assertThat(process.waitFor()).as("exit status with %s", settings).isZero();
    var life =
        new Life(
            told.lines()
                .map(Scanner::new)
                .map(line -> new Event(line.next().charAt(0), line.nextInt(), line.nextInt()))
                .toList());
    assertThat(life.all('!'))
        .as("lines of modelled_robot.c that object, with %s", settings)
        .isEmpty();
    return life;
  }

  /** The Java engine, given the serial capture alone, must find the cells that the robot drove. */
  void assertThatLogReplays(Path source, List<Life> lives) throws ServiceException {
    var analysis = CheckService.load(source, Sources.DISK, () -> false);
    var strategies = LoadService.all(analysis, Optional.empty(), RobotChoice.AS_WRITTEN);
    var replay = FlightService.replay(strategies, capture, () -> false);
    assertThat(replay.problems()).isEmpty();
    assertThat(replay.flights()).hasSameSizeAs(lives);
    for (int i = 0; i < lives.size(); i++) {
      assertThat(replay.flights().get(i).wrongReadings(maze)).isEmpty();
      assertSameMoves(replay.flights().get(i), lives.get(i));
    }
  }

  private static void assertSameMoves(Flight flight, Life life) {
    var restarts =
        flight.remarks().stream().filter(it -> it.text().contains("back at the start")).iterator();
    var crashes = flight.remarks().stream().filter(it -> it.text().contains("crashed")).iterator();
    int from = 0;
    for (var attempt : life.attempts()) {
      boolean lostPower = !restarts.hasNext();
      int to = lostPower ? flight.frames().size() : restarts.next().frame();
      var replayed =
          flight.frames().subList(from, to).stream()
              .flatMap(frame -> frame.path().stream().skip(1))
              .toList();
      from = to;
      var driven = attempt.cells();
      if (!lostPower && attempt.all('X').isEmpty() && attempt.all('L').isEmpty()) {
        assertThat(replayed).isEqualTo(driven);
        continue;
      }
      // A mishap cuts the last move short. A power cut loses the log since the last stop, and a
      // robot that is lifted does not tell how many legs it drove.
      boolean logIsWhole = !lostPower && attempt.all('L').isEmpty();
      int both = logIsWhole ? driven.size() : Math.min(replayed.size(), driven.size());
      assertThat(replayed.stream().limit(both)).containsExactlyElementsOf(driven.subList(0, both));
      if (!attempt.all('X').isEmpty()) {
        var site = driven.isEmpty() ? new Cell(0, 0) : driven.get(driven.size() - 1);
        assertThat(crashes.next().text()).contains(site.toString());
      }
    }
  }
}
