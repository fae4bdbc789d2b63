package org.micromouse.dsl.generator.c;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.c.Script.Sensors;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.RandomStrategies;

/** Generated C answers every call as the Java engine does. */
class SameMovesTest {
  /** Set the variable MOUSE_SEEDS for a longer hunt. */
  private static final int SEEDS =
      Integer.parseInt(System.getenv().getOrDefault("MOUSE_SEEDS", "12"));

  private static final String[] SANITIZED = {
    "-fsanitize=address,undefined", "-fno-sanitize-recover=all"
  };

  @TempDir Path folder;

  static List<String> examples() {
    return Firmware.examples();
  }

  static LongStream seeds() {
    return LongStream.range(0, SEEDS);
  }

  @ParameterizedTest
  @MethodSource("examples")
  void onClassicMazes(String example) throws IOException, InterruptedException {
    var mazes =
        ContestMazes.classic().stream()
            .map(entry -> entry.maze().withLayout(Layout.CLASSIC))
            .toList();
    var firmware = Firmware.ofExample(example, Layout.CLASSIC, folder);
    var script = firmware.newScript();
    // The planner of quickest routes is many times the work of a flood.
    int stride = firmware.hasRoutes() ? 20 : 1;
    for (int i = 0; i < mazes.size(); i += stride) {
      script.run(mazes.get(i), Sensors.ARE_TRUE);
    }
    for (int i = 1; i < mazes.size(); i += 20 * stride) {
      script.runWithMishaps(mazes.get(i), mazes.get(i - 1), i);
    }
    firmware.replayOnHost(script, "-O1");
  }

  /** Each layout needs a build, so each example takes one, with every maze of its size. */
  static Stream<Arguments> examplesWithHalfSizeLayouts() {
    var examples = examples();
    return IntStream.range(0, Math.max(examples.size(), SEEDS - 1))
        .mapToObj(i -> Arguments.of(examples.get(i % examples.size()), i));
  }

  @ParameterizedTest
  @MethodSource("examplesWithHalfSizeLayouts")
  void onHalfSizeMazes(String example, int number) throws IOException, InterruptedException {
    var all = ContestMazes.halfsize();
    var layout = all.get(2 * number % all.size()).maze().layout();
    var firmware = Firmware.ofExample(example, layout, folder);
    var script = firmware.newScript().withStepLimit(firmware.hasRoutes() ? 100 : 5_000);
    all.stream()
        .map(ContestMazes.Entry::maze)
        .filter(
            maze ->
                maze.layout().width() == layout.width()
                    && maze.layout().height() == layout.height())
        .limit(firmware.hasRoutes() ? 1 : all.size())
        .forEach(maze -> script.run(maze.withLayout(layout), Sensors.MAY_ERR));
    firmware.replayOnHost(script, "-O1");
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void forRandomStrategiesUnderTheSanitizers(long seed) throws IOException, InterruptedException {
    var random = new Random(seed * 0x9E3779B97F4A7C15L);
    var strategies = new RandomStrategies(seed).withNumbersBelow(8);
    if (seed % 4 == 1) {
      strategies.withGaps();
    } else if (seed % 4 == 2) {
      strategies.withQuickestRoutes();
    }
    int maxSide = seed % 4 == 2 ? 6 : 10;
    var layout =
        RandomMazes.layout(random, 1 + random.nextInt(maxSide), 1 + random.nextInt(maxSide));
    var firmware = Firmware.of(strategies.program(), layout, GeneratorOptions.DEFAULT, folder);
    firmware.replayOnHost(onRandomMazes(firmware, random, 12), SANITIZED);
  }

  @Test
  void throughAWholeContest() throws IOException, InterruptedException {
    var program =
        """
        contour toGoal = flood to goal
        contour known  = flood to goal with unknown walls closed
        contour toOpen = flood to undecided

        let closeEnough = known(start) <= toGoal(start) + 2
        rule down(c) = lowest c then frontRight

        robot safe like middling { topSpeed = 1500 }
        robot bold like top { skids = 8 }

        strategy Final for safe in ukmars {
          when not closeEnough {
            search by down(toGoal) until at goal
            search by down(toOpen) until closeEnough or seconds > 240
            go to start
          }
          sprint to goal
          repeat until runsLeft is 0 or secondsLeft < 40 {
            go to start
            when crashes is 0 { sprint to goal for bold by quickest route }
            otherwise         { sprint to goal by quickest route }
          }
        }
        """;
    var firmware = Firmware.of(program, Layout.of(8, 8), GeneratorOptions.DEFAULT, folder);
    firmware.replayOnHost(onRandomMazes(firmware, new Random(14), 12), "-O1");
  }

  static LongStream fewerSeeds() {
    return seeds().filter(seed -> seed % 2 == 0);
  }

  @ParameterizedTest
  @MethodSource("fewerSeeds")
  void forRandomStrategiesOnContestMazes(long seed) throws IOException, InterruptedException {
    var mazes = ContestMazes.classic();
    var firmware =
        Firmware.of(
            RandomStrategies.program(seed), Layout.CLASSIC, GeneratorOptions.DEFAULT, folder);
    var script = firmware.newScript();
    for (int i = (int) seed % 30; i < mazes.size(); i += 30) {
      script.run(mazes.get(i).maze().withLayout(Layout.CLASSIC), Sensors.ARE_TRUE);
    }

    firmware.replayOnHost(script);
  }

  @ParameterizedTest
  @CsvSource({
    "flood, 1, 1",
    "prover, 64, 64",
    "flood-completion, 33, 3",
    "right-hand, 1, 64",
    "flood-completion, 9, 8",
    "racer, 7, 5",
    "racer, 1, 1",
    "racer, 64, 2"
  })
  void forOddSizesUnderTheSanitizers(String example, int width, int height)
      throws IOException, InterruptedException {
    var random = new Random(width);
    var firmware = Firmware.ofExample(example, RandomMazes.layout(random, width, height), folder);
    firmware.replayOnHost(
        onRandomMazes(firmware, random, width * height > 1000 ? 1 : 30), SANITIZED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "search by random until x < 0",
        "repeat until x < 0 { go to start }",
        "repeat 1000 times { repeat 1000 times { go to start } }",
        "repeat until x < 0 { complete dead ends explore by leftHand until explored go to start }"
      })
  void whenARunWouldNeverEnd(String lines) throws IOException, InterruptedException {
    var layout = Layout.of(5, 4);
    var firmware =
        Firmware.of("strategy Endless { " + lines + " }", layout, GeneratorOptions.DEFAULT, folder);
    var script = firmware.newScript().withStepLimit(200_000);
    firmware.replayOnHost(script.run(MazeGenerator.generate(layout, 1), Sensors.ARE_TRUE));
  }

  /** The route is read off leg by leg, while the dead end that it starts in closes behind it. */
  @Test
  void whenAQuickestRouteLeavesADeadEnd() throws IOException, InterruptedException {
    var program =
        """
        strategy Leaving {
          complete dead ends
          repeat 4 times {
            explore by rightHand until phaseMoves > 9 and visits is 1
            sprint to start by quickest route
          }
        }
        """;
    var firmware = Firmware.of(program, Layout.of(7, 7), GeneratorOptions.DEFAULT, folder);
    firmware.replayOnHost(onRandomMazes(firmware, new Random(1), 20));
  }

  /** The C planner packs its times by the robot, so these have the least and the most of each. */
  @ParameterizedTest
  @MethodSource("fewerSeeds")
  void forExtremeRobots(long seed) throws IOException, InterruptedException {
    var random = new Random(seed * 0x9E3779B97F4A7C15L);
    var robot = new StringBuilder("robot extreme like top {");
    robot.append(" cellSize = ").append(random.nextBoolean() ? 50 : 500);
    robot.append(" acceleration = ").append(List.of(250, 5000, 100_000).get(random.nextInt(3)));
    for (var speed :
        List.of("topSpeed", "searchTurn", "turn45", "turn90", "turn135", "turn180", "diagonal90")) {
      robot.append(" " + speed + " = " + List.of(50, 700, 3000, 10_000).get(random.nextInt(4)));
    }
    var program = Files.readString(Project.example("racer")).replace("middling", "extreme");
    var layout = RandomMazes.layout(random, 2 + random.nextInt(9), 2 + random.nextInt(9));
    var firmware = Firmware.of(program + robot + " }", layout, GeneratorOptions.DEFAULT, folder);
    firmware.replayOnHost(onRandomMazes(firmware, random, 12), SANITIZED);
  }

  /** With this seed a robot leaves some legs untaken, and later takes a whole quickest route. */
  @Test
  void afterLegsThatWereLeft() throws IOException, InterruptedException {
    forExtremeRobots(20);
  }

  /** The times are packed for the robot of the proof too, though no sprint plans for it. */
  @ParameterizedTest
  @ValueSource(strings = {"sprint to goal", "sprint to goal for top by quickest route"})
  void whenOnlyTheProofPlansForTheStrategysRobot(String sprint)
      throws IOException, InterruptedException {
    var program =
        Files.readString(Project.example("racer"))
            .replace("sprint to goal by quickest route", sprint);
    var firmware = Firmware.of(program, Layout.of(7, 7), GeneratorOptions.DEFAULT, folder);
    firmware.replayOnHost(onRandomMazes(firmware, new Random(1), 30), SANITIZED);
  }

  @Test
  void whenNumbersOverflow() throws IOException, InterruptedException {
    var firmware = Firmware.of(OVERFLOWING, Layout.of(6, 6), GeneratorOptions.DEFAULT, folder);
    firmware.replayOnHost(onRandomMazes(firmware, new Random(1), 10), SANITIZED);
  }

  /** Each step goes by the low bits of another edge case, and leaves ties to the next. */
  static final String OVERFLOWING =
      "const least = -2147483647 - 1\nstrategy Wrapping { seed 2147483647 search by "
          + List.of(
                  "(2147483647 + nextX) / 65536",
                  "(least - nextY) / 3",
                  "nextX * 1234567891 / 40000",
                  "least / (nextX - 3) / 7",
                  "least % (nextY - 3)",
                  "abs(least + nextX) / 5",
                  "-(least + nextY) / 9",
                  "min(turn * 70000, 100000) / 20000")
              .stream()
              .map(number -> "highest (" + number + " + moves * 40503) % 2")
              .collect(Collectors.joining(" then "))
          + " then random until moves > 300 }";

  static Script onRandomMazes(Firmware firmware, Random random, int count) {
    return onRandomMazes(firmware.newScript(), firmware.layout(), random, count);
  }

  static Script onRandomMazes(Script script, Layout layout, Random random, int count) {
    script.withStepLimit(600);
    List<Maze> mazes =
        IntStream.rangeClosed(0, count)
            .mapToObj(i -> RandomMazes.walls(random, layout, 0.1 + 0.3 * random.nextDouble()))
            .toList();
    for (int i = 0; i < count; i++) {
      script.run(mazes.get(i), Sensors.ARE_TRUE);
      script.runWithMishaps(mazes.get(i), mazes.get(i + 1), random.nextLong());
    }
    return script;
  }
}
