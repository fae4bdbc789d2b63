package org.micromouse.runtime.maze;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomMazes;

class MazeGeneratorTest {
  @Test
  void mazesWithRoomKeepEveryContestRule() {
    var random = new Random(1);
    for (int seed = 0; seed < 150; seed++) {
      int most = seed < 5 ? 60 : 14;
      var maze = MazeGenerator.generate(5 + random.nextInt(most), 5 + random.nextInt(most), seed);
      assertThat(ContestRules.check(maze)).as("%s", maze).isEmpty();
    }
  }

  @Test
  void everyCellCanBeReachedInAnyLayout() {
    var random = new Random(2);
    for (int seed = 0; seed < 400; seed++) {
      var layout = RandomMazes.layout(random, 1 + random.nextInt(9), 1 + random.nextInt(9));
      var maze = MazeGenerator.generate(layout, seed);
      assertThat(MazeRoutes.distances(maze, List.of(layout.start())))
          .as("%s", maze)
          .doesNotContain(MazeRoutes.NONE);
    }
  }

  @Test
  void seedsGiveDifferentMazesWithLoops() {
    var mazes = new HashSet<Maze>();
    for (int seed = 0; seed < 20; seed++) {
      var maze = MazeGenerator.generate(16, 16, seed);
      mazes.add(maze);
      long passages =
          Edge.all(maze.layout()).stream()
              .filter(gap -> !maze.hasWall(gap.cell().x(), gap.cell().y(), gap.side()))
              .count();
      assertThat(passages - 255).as("passages beyond those of a tree").isGreaterThan(10);
    }
    assertThat(mazes).hasSize(20);
  }

  @Test
  void theExamplesComeFromTheCommandsInTheirReadme(@TempDir Path folder) throws IOException {
    var examples = Project.EXAMPLES.resolve("mazes");
    var commands =
        Files.readAllLines(examples.resolve("README.md")).stream()
            .filter(line -> line.startsWith("mouse "))
            .toList();
    assertThat(commands).hasSameSizeAs(MazeSource.list(examples, Placement.NONE));
    for (var command : commands) {
      var words = command.substring("mouse ".length()).split(" ");
      var name = words[words.length - 1];
      words[words.length - 1] = folder.resolve(name).toString();
      assertThat(Cli.mouse((Object[]) words).status()).isZero();
      assertThat(folder.resolve(name)).hasSameTextualContentAs(examples.resolve(name));
    }
  }
}
