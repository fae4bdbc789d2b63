package org.micromouse.dsl.generator.c;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomMazes;

/** C that is built for 16x16 and told another maze moves as Java does that is made for that one. */
class RuntimeMazeTest {
  private static final GeneratorOptions OPTIONS =
      new GeneratorOptions(Optional.empty(), "", "", true);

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
