package org.micromouse.dsl.generator.c;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.c.Script.Sensors;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.RandomStrategies;

/** On a simulated ATmega328P, C makes Java's moves within its limits of time and memory. */
class OnChipTest {
  private static final int WORST_CYCLES = 68_000;
  private static final int MEAN_CYCLES = 26_000;

  @TempDir static Path folder;
  private static Chip chip;

  @BeforeAll
  static void buildTheSimulator() throws IOException, InterruptedException {
    chip = new Chip(folder);
  }

  static List<String> smallExamples() {
    return Firmware.examples().stream()
        .filter(name -> !List.of("racer", "contest").contains(name))
        .toList();
  }

  static List<Integer> seeds() {
    return SameMovesTest.seeds().boxed().filter(seed -> seed % 8 == 0).map(Long::intValue).toList();
  }

  /** A flood takes longest where routes are longest; docs/firmware.md has the figures of all. */
  @Test
  void floodDecidesQuicklyOnContestMazes() throws IOException, InterruptedException {
    var firmware = Firmware.ofExample("flood", Layout.CLASSIC, folder);
    var script = firmware.newScript();
    var mazes = ContestMazes.classic();
    for (int i = 0; i < mazes.size(); i++) {
      if (i % 40 == 0 || mazes.get(i).shortest().orElse(0) > 110) {
        script.run(mazes.get(i).maze().withLayout(Layout.CLASSIC), Sensors.MAY_ERR);
      }
    }

    var figures = chip.run(firmware, script);

    assertThat(figures.worstCycles()).isLessThanOrEqualTo(WORST_CYCLES);
    assertThat(figures.meanCycles()).isLessThanOrEqualTo(MEAN_CYCLES);
    assertThat(figures.data() + figures.stack()).isLessThanOrEqualTo(640);
  }

  @Test
  void floodDecidesQuicklyWhereOneCorridorFillsTheMaze() throws IOException, InterruptedException {
    List<IntFunction<Cell>> corridors =
        List.of(
            i -> new Cell(i / 16, i / 16 % 2 == 0 ? i % 16 : 15 - i % 16),
            i -> new Cell(i / 16 % 2 == 0 ? i % 16 : 15 - i % 16, i / 16));
    for (var corridor : corridors) {
      var layout = Layout.CLASSIC.withGoal(List.of(corridor.apply(255)));
      var firmware = Firmware.ofExample("flood", layout, folder);

      var figures =
          chip.run(firmware, firmware.newScript().run(along(corridor, layout), Sensors.MAY_ERR));

      assertThat(figures.worstCycles()).isLessThanOrEqualTo(WORST_CYCLES);
    }
  }

  /** The planner has most to do where there are fewest walls. */
  @Test
  void racerPlansWithin20MillisecondsOnACortexM3() throws IOException, InterruptedException {
    var firmware = Firmware.ofExample("racer", Layout.CLASSIC, folder);
    var script = firmware.newScript();
    for (double density : List.of(0.0, 0.1, 0.3)) {
      script.run(RandomMazes.walls(new Random(1), Layout.CLASSIC, density), Sensors.MAY_ERR);
    }

    var figures = new CortexM3(folder).run(firmware, script);

    assertThat(figures.worst()).isBetween(100_000L, 72_000L * 20);
  }

  @ParameterizedTest
  @MethodSource("smallExamples")
  void everyExampleFitsAndStatesItsRam(String example) throws IOException, InterruptedException {
    var firmware = Firmware.ofExample(example, Layout.CLASSIC, folder);
    var script = firmware.newScript().withStepLimit(100);
    script.runWithMishaps(MazeGenerator.generate(16, 16, 1), MazeGenerator.generate(16, 16, 2), 1);

    var figures = runWithinStatedRam(firmware, script);

    assertThat(
            CGenerator.ramUse(firmware.plan(), firmware.strategy(), GeneratorOptions.DEFAULT)
                .total())
        .isLessThanOrEqualTo(1280);
    assertThat(figures.flash()).isLessThanOrEqualTo(12 * 1024);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void randomStrategiesStateTheirRam(int seed) throws IOException, InterruptedException {
    var random = new Random(seed * 0x9E3779B97F4A7C15L);
    int width = 1 + random.nextInt(seed % 16 == 0 ? 12 : 40);
    var layout = RandomMazes.layout(random, width, 1 + random.nextInt(Math.min(8, 80 / width)));
    var program = new RandomStrategies(seed).withNumbersBelow(8).program();
    var firmware = Firmware.of(program, layout, GeneratorOptions.DEFAULT, folder);

    runWithinStatedRam(firmware, SameMovesTest.onRandomMazes(firmware, random, 1));
  }

  @Test
  void numbersHave32BitsWhereAnIntHas16() throws IOException, InterruptedException {
    var firmware =
        Firmware.of(SameMovesTest.OVERFLOWING, Layout.of(6, 6), GeneratorOptions.DEFAULT, folder);

    runWithinStatedRam(firmware, SameMovesTest.onRandomMazes(firmware, new Random(1), 1));
  }

  private static Chip.Figures runWithinStatedRam(Firmware firmware, Script script)
      throws IOException, InterruptedException {
    var figures = chip.run(firmware, script);
    var stated = CGenerator.ramUse(firmware.plan(), firmware.strategy(), GeneratorOptions.DEFAULT);
    assertThat(stated.data()).isBetween(figures.data(), figures.data() + 8);
    assertThat(stated.stack()).isBetween(figures.stack(), 2 * figures.stack() + 160);
    return figures;
  }

  private static Maze along(IntFunction<Cell> corridor, Layout layout) {
    var maze = RandomMazes.walls(new Random(0), layout, 1).toBuilder();
    for (int i = 0; i < 255; i++) {
      var cell = corridor.apply(i);
      for (var side : Heading.ALL) {
        if (cell.next(side).equals(corridor.apply(i + 1))) {
          maze.open(cell.x(), cell.y(), side);
        }
      }
    }
    return maze.build();
  }
}
