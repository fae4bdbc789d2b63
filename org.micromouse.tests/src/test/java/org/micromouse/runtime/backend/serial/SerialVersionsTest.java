package org.micromouse.runtime.backend.serial;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;

/** What each version of the protocol lets a tethered robot do. */
@Timeout(120)
class SerialVersionsTest {
  private static final Maze MAZE = MazeGenerator.generate(Layout.CLASSIC, 5);

  private static Path program;

  @TempDir Path folder;

  /** The lines in both directions, with the hardware's debug output. */
  private final List<String> said = new CopyOnWriteArrayList<>();

  @BeforeAll
  static void buildTheSketch(@TempDir Path out) throws Exception {
    program = TetheredRobot.build(out);
  }

  @Test
  void theSketchOfTheFirstReleaseStillDrives() throws Exception {
    var expected = simulated("racer");

    var moves = drive(TetheredRobot.buildVersion1(folder), example("racer"), Map.of("SMOOTH", "1"));

    assertThat(moves).isEqualTo("|" + expected.search() + "~" + expected.sprint());
  }

  @Test
  void aRobotThatLooksAheadPassesTheSameCellsAndItsLogExplainsEachOfThem() throws Exception {
    var expected = simulated("flood");

    var moves = drive(program, example("flood"), Map.of("CAN", "a"));

    assertThat(moves).isEqualTo("|" + expected.search() + expected.sprint());
    assertThat(said)
        .anyMatch(line -> line.matches("move . [2-9] then [LR], sprint 0, pause 0"))
        .anyMatch(line -> line.endsWith("sprint 1, pause 2"));
    var maze = Files.writeString(folder.resolve("maze.txt"), MAZE.toString());
    var steps = Cli.mouse("run", folder.resolve("a.mouse"), maze, "--steps").out();
    assertThat(replay()).contains(steps.substring(0, steps.indexOf("\n\n")));
  }

  @Test
  void anySprintComesAsLegsWithDiagonalsOnlyIfTheRobotHasThem() throws Exception {
    var expected = simulated("flood");
    var moves = "|" + expected.search() + "~" + expected.sprint();

    assertThat(drive(program, example("flood"), Map.of("SMOOTH", "1"))).isEqualTo(moves);
    assertThat(said).contains("legs, pause 2").noneMatch(line -> line.contains(" IN_"));
    assertThat(drive(program, example("flood"), Map.of("SMOOTH", "1", "CAN", "d")))
        .isEqualTo(moves);
    assertThat(said).anyMatch(line -> line.contains(" IN_"));
  }

  @Test
  void theRobotGivesItsGoalClockAndSwitchesAndIsToldItsSpeeds() throws Exception {
    var strategy =
        """
        maze { goal (3,3) }
        contour toGoal = flood to goal
        robot bold like middling { topSpeed = 4321 acceleration = 99000 diagonal90 = 777 }
        strategy A {
          search by lowest toGoal until seconds >= 50
          when switch(2) {
            search by lowest toGoal until at goal
            go to start
            sprint to goal for bold
          }
        }
        """;

    drive(program, strategy, Map.of("CAN", "gcuf"));

    assertThat(said).contains("robot 1: 180 mm, 4321 mm/s, 99000 mm/s2, 777 mm/s");
    assertThat(said).anyMatch(line -> line.contains("READY ???"));
    assertThat(said).anyMatch(line -> line.startsWith("move F 0"));
    assertThat(replay())
        .contains("the goal is (15,15)", "asks again for a side that was not read")
        .containsPattern("until at goal .*\n +6  ")
        .containsPattern("\\(15,15\\) *\\w+ +finished");
  }

  @Test
  void theGreetingTellsHowMuchToForget() {
    var words = Greeting.SHAPE.matcher("ROBOT 8 8 0 V2 FORGET 3");

    assertThat(words.matches()).isTrue();
    assertThat(Greeting.of(words).cellsToForget()).isEqualTo(3);
  }

  private String drive(Path sketch, String strategy, Map<String, String> scene) throws Exception {
    var file = Files.writeString(folder.resolve("a.mouse"), strategy);
    said.clear();
    try (var robot = new TetheredRobot(sketch, folder, MAZE, scene)) {
      robot.up = this::hear;
      robot.down = this::hear;
      var run = Cli.mouse("drive", file, "--port", robot.port, "--boot-time=0", "--timeout=30");
      assertThat(run.status()).as(run.err()).isZero();
      return robot.moves();
    }
  }

  private String hear(String line) {
    said.add(line);
    return line;
  }

  private String replay() {
    var replay = Cli.mouse("replay", folder.resolve("a.mouse"), folder.resolve("a.mouselog"));
    assertThat(replay.status()).as(replay.err()).isZero();
    return replay.out();
  }

  private static String example(String name) throws Exception {
    return Files.readString(Project.example(name));
  }

  private static RunResult simulated(String example) {
    return Strategies.example(example).newSimulator().run(MAZE);
  }
}
