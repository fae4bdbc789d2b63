package org.micromouse.dsl.generator.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.dsl.generator.c.World.Setting.BLIND;
import static org.micromouse.dsl.generator.c.World.Setting.CUT_AT;
import static org.micromouse.dsl.generator.c.World.Setting.DIAGONALS;
import static org.micromouse.dsl.generator.c.World.Setting.FORGETS;
import static org.micromouse.dsl.generator.c.World.Setting.LIFT_AT;
import static org.micromouse.dsl.generator.c.World.Setting.NEW_MAZE;
import static org.micromouse.dsl.generator.c.World.Setting.SKID_AT;
import static org.micromouse.dsl.generator.c.World.Setting.SPRINT_SKID_AT;
import static org.micromouse.dsl.generator.c.World.Setting.SWITCHES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.generator.c.World.Event;
import org.micromouse.dsl.generator.c.World.Life;
import org.micromouse.dsl.generator.c.World.Setting;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;
import org.micromouse.testing.Tools;

/** The rolling loop on this computer, with a robot that objects to any impossible motion. */
class RollingLoopTest {
  private static final Maze MAZE = MazeGenerator.generate(16, 16, 1);
  private static final int SEEDS =
      Integer.parseInt(System.getenv().getOrDefault("MOUSE_SEEDS", "6"));

  /** The number of {@code MOUSE_SEARCH_90}, and those of the turns onto a diagonal. */
  private static final int SEARCH_90 = 5;

  private static final List<Integer> IN_TURNS = List.of(3, 4);

  private static final String SESSION =
      """
      robot bold like middling { topSpeed = 3000 }
      contest brief like ukmars { runs = 4 }
      contour toGoal = flood to goal
      contour known = flood to goal with unknown walls closed
      strategy Session in brief {
        when known(start) > 256 { search by lowest toGoal until at goal }
        repeat until runsLeft is 0 or secondsLeft is 0 {
          go to start
          when switch(2) { sprint to goal for bold } otherwise { sprint to goal }
        }
      }
      """;

  /** A seed with which a robot sets out for a crossroad from a start cell that it cannot read. */
  private static final int BLIND_RETURN = 178;

  @TempDir static Path folder;
  private static final Map<Path, Path> PROGRAMS = new HashMap<>();

  @Test
  void drivesTheSimulatorsCellsAtTheSpeedsOfItsRobot() throws Exception {
    var life = live(Project.example("prover"), new World(MAZE, folder), Map.of());

    var simulated = Strategies.example("prover").newSimulator().run(MAZE);
    assertThat(letters(life.cells())).isEqualTo(simulated.search() + simulated.sprint());
    // The speeds of `middling` in docs/motion.md.
    assertThat(life.all('S')).contains(new Event('S', 180, 700));
    assertThat(life.all('T')).contains(new Event('T', SEARCH_90, 500), new Event('T', 1, 600));
    assertThat(life.all('T')).noneMatch(turn -> IN_TURNS.contains(turn.one()));
    assertThat(life.all('P')).isNotEmpty().allMatch(pause -> pause.one() >= 2000);
    assertThat(life.events().stream().takeWhile(event -> event.kind() != 'P'))
        .as("a known straight of the search")
        .anyMatch(event -> event.kind() == 'S' && event.one() > 180 && event.other() == 2000);
    assertThat(life.all('R').size()).as("stops").isLessThan(life.all('T').size() / 4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"prover", "racer", "centre"})
  void reachesTheGoalWhateverBefallsItAndItsLogReplays(String example) throws Exception {
    var source = Project.example(example);
    for (int seed :
        IntStream.concat(IntStream.of(BLIND_RETURN), IntStream.range(0, SEEDS)).toArray()) {
      var random = new Random(seed * 0x9E3779B97F4A7C15L);
      var maze = MazeGenerator.generate(16, 16, seed);
      var world = new World(maze, folder);
      var settings = new HashMap<>(Map.of(DIAGONALS, seed % 2, BLIND, seed / 2 % 2));
      settings.put(FORGETS, random.nextInt(4));
      settings.put(SKID_AT, 1 + random.nextInt(40));
      settings.put(LIFT_AT, 1 + random.nextInt(80));
      settings.put(SPRINT_SKID_AT, 1 + random.nextInt(12));

      var life = live(source, world, settings);

      var end = life.all('E').get(0);
      assertThat(maze.layout().goal())
          .as("seed %d", seed)
          .contains(new Cell(end.one(), end.other()));
      assertThat(life.all('X')).as("seed %d", seed).isNotEmpty();
      world.assertThatLogReplays(source, List.of(life));
    }
  }

  @Test
  void aPowerCutAtAnyWriteLeavesAMapAndANewMazeNone() throws Exception {
    var source = Project.example("prover");
    var world = new World(MAZE, folder);
    var fresh = live(source, world, Map.of()).cells();
    var known = Files.readAllBytes(world.memory);
    var withMap = live(source, world, Map.of()).cells();
    assertThat(withMap.size()).isLessThan(fresh.size());
    // Blanks the slot that is not in use, so that the next save writes nearly every byte.
    int slotBytes = 169 + 4;
    int spare = 1 + (1 - known[0]) * slotBytes;
    Arrays.fill(known, spare, spare + slotBytes, (byte) 0x55);

    for (int write = 1; write < 170; write += 12) {
      Files.write(world.memory, known);
      var cut = world.powerUp(Map.of(), program(source, world, write));
      assertThat(cut.all('E')).isEmpty();
      assertThat(live(source, world, Map.of()).cells().size()).isLessThanOrEqualTo(withMap.size());
    }
    live(source, world, Map.of(NEW_MAZE, 1, CUT_AT, 1));
    assertThat(live(source, world, Map.of()).cells()).isEqualTo(fresh);
  }

  @Test
  void theRunsLeftOutlastAPowerCutButNotTheSession() throws Exception {
    var source = Files.writeString(folder.resolve("session.mouse"), SESSION);
    var whole = live(source, new World(MAZE, folder), Map.of());
    assertThat(runs(whole)).isEqualTo(4);
    assertThat(whole.all('S')).noneMatch(straight -> straight.other() == 3000);
    int motions = whole.all('S').size() + whole.all('T').size() + whole.all('R').size();
    var world = new World(MAZE, folder);

    var before = live(source, world, Map.of(CUT_AT, motions * 3 / 5));
    var after = live(source, world, Map.of(SWITCHES, 2));
    var nextDay = live(source, world, Map.of());

    assertThat(runs(before)).isBetween(2L, 3L);
    assertThat(runs(before) + runs(after)).isEqualTo(4);
    assertThat(after.all('S')).anyMatch(straight -> straight.other() == 3000);
    assertThat(runs(nextDay)).isEqualTo(4);
    world.assertThatLogReplays(source, List.of(before, after, nextDay));
  }

  @Test
  void theLogHoldsTheLongestRollWithAClockAndAnUnreadSideInEachStep() throws Exception {
    var source =
        Files.writeString(
            folder.resolve("ring.mouse"),
            """
            maze { size 2 by 3 goal (1,1) }
            strategy Ring { search by prefer left, right, front, back until moves > 300 or seconds > 30000 }
            """);
    var ring =
        Maze.builder(Layout.of(2, 3)).close(0, 0, Heading.EAST).close(1, 0, Heading.NORTH).build();
    var world = new World(ring, folder);

    var life = live(source, world, Map.of(World.Setting.CRAWLS, 1));

    assertThat(life.cells()).hasSize(301);
    world.assertThatLogReplays(source, List.of(life));
  }

  /** How often the robot left the start cell. */
  private static long runs(Life life) {
    return 1 + life.all('P').size();
  }

  static String letters(List<Cell> cells) {
    var letters = new StringBuilder();
    var from = new Cell(0, 0);
    for (var to : cells) {
      letters.append(
          to.x() == from.x() ? to.y() > from.y() ? 'N' : 'S' : to.x() > from.x() ? 'E' : 'W');
      from = to;
    }
    return letters.toString();
  }

  private static Life live(Path source, World world, Map<Setting, Integer> settings)
      throws IOException, InterruptedException {
    return world.powerUp(settings, program(source, world, 0));
  }

  private static ProcessBuilder program(Path source, World world, int cutAtWrite)
      throws IOException, InterruptedException {
    if (!PROGRAMS.containsKey(source)) {
      var project = Files.createTempDirectory(folder, "c");
      var call =
          Cli.mouse(
              "generate", source, "--target=c", "--project=cmake", "--name=S", "--out", project);
      assertThat(call.status()).as(call.err()).isZero();
      var code = project.resolve("mouse");
      var args = new ArrayList<Object>(Firmware.WARNINGS);
      args.addAll(List.of("-I", code, code.resolve("S.c"), code.resolve("mouse_loop.c")));
      args.addAll(List.of(World.ROBOT, "-o", project.resolve("robot")));
      Tools.run("gcc", args.toArray());
      PROGRAMS.put(source, project.resolve("robot"));
    }
    return new ProcessBuilder(
        PROGRAMS.get(source).toString(), world.memory.toString(), "" + cutAtWrite);
  }
}
