package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.runtime.engine.Driver;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.log.LogFormat;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.SimulatedRobot;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;

class ReplayCommandTest {
  private static final Maze MAZE = MazeGenerator.generate(Layout.of(6, 6), 3);
  private static final Path STORED =
      Project.ROOT.resolve("org.micromouse.tests/src/test/resources/flight-logs");

  @TempDir Path folder;
  private List<String> log;

  @BeforeEach
  void fly() {
    log = logOf(MAZE);
  }

  @Test
  void explainsEachStepAsRunDoes() throws IOException {
    var maze = Files.writeString(folder.resolve("true.txt"), MAZE.toString());
    var simulated = Cli.mouse("run", Project.example("flood"), maze, "--steps").out();

    var replay = replay(log, maze);

    assertThat(replay.status()).as(replay.err()).isZero();
    assertThat(replay.out())
        .startsWith("Flight 1, of Flood")
        .contains(simulated.substring(0, simulated.indexOf("\n\n")))
        .contains("Every reading agrees");
  }

  @Test
  void namesTheFirstWrongReading() throws IOException {
    var walled = MAZE.toBuilder().open(0, 0, Heading.NORTH).close(0, 1, Heading.EAST).build();
    var open = walled.toBuilder().open(0, 1, Heading.EAST).build();
    var maze = Files.writeString(folder.resolve("true.txt"), open.toString());

    assertThat(replay(logOf(walled), maze).out())
        .contains(
            "The first wrong reading is at step 2: in (0,1) heading north, the right sensor saw a wall that is not there.");
    Files.writeString(maze, MazeGenerator.generate(5, 5, 1).toString());
    assertThat(replay(log, maze).err()).contains("the log is of a 6x6 maze, but this one is 5x5");
  }

  @Test
  void noiseChangesNothing() throws IOException {
    var clean = replay(log).out();
    var random = new Random(1);
    var noisy = new ArrayList<String>();
    for (var line : log) {
      int cut = 5 + random.nextInt(line.length() - 5);
      noisy.add(
          switch (random.nextInt(5)) {
            case 0 -> "12:00:01.250 -> " + line + "\r";
            case 1 -> "left 301 " + line + "BATTERY 7.9\nÿ\u0001";
            case 2 -> line + "\n" + line + "\n" + log.get(random.nextInt(noisy.size() + 1));
            case 3 -> line.substring(0, cut) + "ADC 512\r\n12:00 -> " + line.substring(cut);
            default -> line.replace("*", "0*") + "\n" + line;
          });
    }
    var utf16 = Files.write(folder.resolve("wide.txt"), log, StandardCharsets.UTF_16);

    for (var replay :
        List.of(replay(noisy), Cli.mouse("replay", Project.example("flood"), utf16))) {
      assertThat(replay.err()).isEmpty();
      assertThat(replay.out().lines().skip(1))
          .containsExactlyElementsOf(clean.lines().skip(1).toList());
    }
  }

  @Test
  void showsWhatLiesBeforeDamageAndTheNextPowerUp() throws IOException {
    var lost = new ArrayList<>(log);
    lost.remove(5);
    lost.addAll(log);
    var garbled = new ArrayList<>(log);
    garbled.set(5, log.get(5).replace("A", "B"));

    assertThat(replay(lost).err()).contains("part of the log is missing before line 6");
    assertThat(replay(lost).out()).contains("Flight 2", "finished");
    var replay = replay(garbled);
    assertThat(replay.status()).isEqualTo(1);
    assertThat(replay.err()).contains("line 6 is garbled");
    assertThat(replay.out()).contains("\n    5  (").doesNotContain("\n    6  (");
  }

  @Test
  void damageToAnyLineIsToldThoughTheNextPowerUpFollowsClosely() throws IOException {
    var brief = log.subList(0, 6);
    for (int line = 1; line < brief.size(); line++) {
      var lines = new ArrayList<>(brief);
      lines.set(line, brief.get(line).replaceFirst(".\\*", "Z*"));
      lines.addAll(log);

      var replay = replay(lines);

      assertThat(replay.err()).contains("line " + (line + 1) + " is garbled");
      assertThat(replay.out()).contains("Flight 2, of Flood, from line 7.");
    }
  }

  @Test
  void saysWhereALogEndsInTheMiddleOfARun() throws IOException {
    assertThat(replay(log.subList(0, 5)).out()).endsWith("in the middle of a run\n");
    assertThat(replay(log).out()).doesNotContain("in the middle of a run");
  }

  @Test
  void theRestOfAnotherPowerUpIsNotJoinedOn() throws IOException {
    var other = logOf(MAZE.withLayout(MAZE.layout().withGoal(List.of(new Cell(5, 5)))));
    var joined = new ArrayList<>(log.subList(0, 5));
    joined.addAll(other.subList(5, other.size()));

    assertThat(replay(joined).out()).contains("\n    5  (").doesNotContain("\n    6  (");
  }

  @Test
  void aReplayThatLeavesTheRobotsPathStops() throws IOException {
    var lines = new ArrayList<>(log.subList(0, 3));
    int checksum = HexFormat.fromHexDigits(log.get(2).replaceFirst(".*\\*", ""));
    var stepToFarCorner = LogFormat.head(3) + "6A55";
    lines.add(stepToFarCorner + "*%08X".formatted(LogFormat.checksum(stepToFarCorner, checksum)));

    var replay = replay(lines);

    assertThat(replay.err()).contains("at line 4 the robot's mouse was in (5,5), but the replay");
    assertThat(replay.out()).contains("\n    3  (").doesNotContain("\n    4  (");
  }

  @Test
  void anEndlessFlightIsCutOff() throws Exception {
    var lines = new ArrayList<String>();
    var mouse = new Mouse(Strategies.example("flood").create(MAZE.layout()));
    mouse.record(lines::add);
    while (lines.size() < 200_100) {
      Driver.run(mouse, new SimulatedRobot(MAZE, MAZE.layout(), Faults.NONE));
      mouse.runAgain();
    }

    var replay = replay(lines);

    assertThat(replay.err()).contains("the flight from line 1 has more than 200000 steps");
    assertThat(replay.status()).isEqualTo(1);
  }

  @Test
  void refusesWhatItCannotReplay() throws IOException {
    assertRefused(replay(List.of("hello")), "there is no flight log in it");
    assertRefused(replay(List.of("MLOG2 anything")), "the log is of version 2");
    assertRefused(replay(log.subList(1, 9)), "no use without its beginning");
    assertRefused(
        Cli.mouse("replay", Project.example("prover"), Files.write(folder.resolve("log"), log)),
        "was not made by Prover");
  }

  /** The files were made by the C of the first release that had logs. Never make them again. */
  @Test
  void aLogOfVersion1Opens() {
    var replay =
        Cli.mouse("replay", STORED.resolve("version-1.mouse"), STORED.resolve("version-1.txt"));

    assertThat(replay.status()).as(replay.err()).isZero();
    assertThat(replay.out()).contains("crashed in", "picked up", "saved map", "finished");
  }

  /** The same holds for these files. */
  @ParameterizedTest
  @CsvSource({"club, 2", "lab, 1", "quick, 1"})
  void storedLogsOfARollingRobotReplay(String name, int flights) {
    var replay =
        Cli.mouse(
            "replay",
            STORED.resolve(name + ".mouse"),
            STORED.resolve(name + ".txt"),
            STORED.resolve("maze.txt"));

    assertThat(replay.status()).as(replay.err()).isZero();
    assertThat(replay.out()).contains("The maze is 9x6", "finished");
    assertThat(replay.out().lines().filter(line -> line.startsWith("Every reading agrees")))
        .hasSize(flights);
  }

  private static void assertRefused(Cli replay, String words) {
    assertThat(replay.status()).isEqualTo(2);
    assertThat(replay.err()).contains(words);
  }

  private static List<String> logOf(Maze maze) {
    var lines = new ArrayList<String>();
    var mouse = new Mouse(Strategies.example("flood").create(maze.layout()));
    mouse.record(lines::add);
    Driver.run(mouse, new SimulatedRobot(maze, maze.layout(), Faults.NONE));
    return lines;
  }

  private Cli replay(List<String> lines, Object... more) throws IOException {
    var args = new ArrayList<Object>(List.of("replay", Project.example("flood")));
    args.add(Files.write(folder.resolve("capture.txt"), lines));
    args.addAll(List.of(more));
    return Cli.mouse(args.toArray());
  }
}
