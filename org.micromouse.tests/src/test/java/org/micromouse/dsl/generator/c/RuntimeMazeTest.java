package org.micromouse.dsl.generator.c;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;
import org.micromouse.testing.Tools;

/** C that is built for 16x16 and told another maze moves as Java does that is made for that one. */
class RuntimeMazeTest {
  static final GeneratorOptions OPTIONS = new GeneratorOptions(Optional.empty(), "", "", true);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"centre", "flood-completion", "prover", "racer"})
  void anExampleMakesJavasMoves(String example) throws Exception {
    replayInSmallerMazes(Files.readString(Project.example(example)));
  }

  @Test
  void constantsRegionsAndQuadrantsFollowTheMaze() throws Exception {
    replayInSmallerMazes(
        """
        const last = width - 1
        const mark = (goalX + last) / 2
        region far = (last, goalY) to (mark, height + 3)
        contour toFar = flood to far
        contour toNew = flood to unvisited
        strategy Tour {
          complete dead ends
          search by lowest toFar until at far
          search by lowest toNew until x is mark or quadrant is northwest or explored
          explore by rightHand until explored
          sprint to goal
        }
        """);
  }

  @Test
  void theRollingLoopDrivesALabMazeAndItsLogReplays() throws Exception {
    var source = Project.example("prover");
    var project = folder.resolve("project");
    var call =
        Cli.mouse(
            "generate",
            source,
            "--target=c",
            "--project=cmake",
            "--runtime-maze",
            "--out",
            project);
    var code = project.resolve("mouse");
    var robot = folder.resolve("robot");
    var args = new ArrayList<Object>(Firmware.WARNINGS);
    args.addAll(List.of("-DSET_MAZE=9,6,5,2,6,4", "-I", code, World.ROBOT, "-o", robot));
    args.addAll(List.of(code.resolve("Prover.c"), code.resolve("mouse_loop.c")));
    Tools.run("gcc", args.toArray());
    var lab = Layout.of(9, 6).withGoal(Layout.box(new Cell(5, 2), new Cell(6, 4)));
    var maze = MazeGenerator.generate(lab, 1);
    var world = new World(maze, folder);
    var program = new ProcessBuilder(robot.toString(), world.memory.toString(), "0");

    var fresh = world.powerUp(Map.of(), program);
    var withMap = world.powerUp(Map.of(World.Setting.SKID_AT, 5), program);

    var simulated = Strategies.example("prover").newSimulator().run(maze);
    assertThat(call.err()).contains("the Arduino core, that is about", "Its flash");
    assertThat(RollingLoopTest.letters(fresh.cells()))
        .isEqualTo(simulated.search() + simulated.sprint());
    world.assertThatLogReplays(source, List.of(fresh, withMap));
    assertThat(Cli.mouse("replay", source, world.capture).out())
        .contains("The maze is 9x6", "the goal is (5,2) to (6,4)")
        .containsOnlyOnce("a saved map");
  }

  private void replayInSmallerMazes(String program) throws Exception {
    var built = Firmware.of(program, Layout.CLASSIC, OPTIONS, folder);
    var replay =
        built.compile(
            "gcc",
            "replay",
            "-DRUNTIME_MAZE",
            built.source(),
            Firmware.HARNESS.resolve("replay.c"));
    var random = new Random(15);
    for (int seed = 0; seed < 30; seed++) {
      int width = 2 + random.nextInt(15);
      int height = 2 + random.nextInt(15);
      var one = new Cell(random.nextInt(width), random.nextInt(height));
      var other = new Cell(Math.max(0, one.x() - seed % 2), Math.max(0, one.y() - seed % 3));
      var layout = Layout.of(width, height).withGoal(Layout.box(one, other));
      var script =
          new Firmware(built.plan(), layout, built.folder(), built.name())
              .newScript()
              .withStepLimit(400)
              .setMaze(width, height, one, other, true)
              .setMaze(17, height, one, other, false)
              .setMaze(width, height, one, new Cell(width, 0), false)
              .runWithMishaps(
                  RandomMazes.walls(random, layout, 0.3),
                  RandomMazes.walls(random, layout, 0.3),
                  seed);
      built.replay(script, new ProcessBuilder(replay.toString()));
    }
  }
}
