package org.micromouse.runtime.engine.forecasts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.Half;

/** Scores tables of factors on mazes that they were not fitted to. */
class WallStatisticsTest {
  @Test
  void theTableIsTheFitToTheTuningHalf() {
    assertThat(WallStatistics.FACTORS)
        .containsExactly(new WallFit(WallFitTool.mazes(Half.TUNING)).factors(), within(0.001f));
  }

  @Test
  void theTablePredictsHeldOutContestMazesBetterThanTheirShareOfWalls() {
    var heldOut = new WallFit(WallFitTool.mazes(Half.HELD_OUT));

    assertThat(heldOut.bitsPerWall(WallStatistics.FACTORS))
        .isLessThan(0.8 * heldOut.baselineBits());
  }

  @Test
  void aFitToGeneratedMazesPredictsOthersBetterThanTheirShareOfWalls() {
    float[] factors = new WallFit(generated(0)).factors();
    var heldOut = new WallFit(generated(100));

    assertThat(heldOut.bitsPerWall(factors)).isLessThan(0.8 * heldOut.baselineBits());
  }

  private static List<Maze> generated(int firstSeed) {
    return IntStream.range(firstSeed, firstSeed + 10)
        .mapToObj(seed -> MazeGenerator.generate(16, 16, seed))
        .toList();
  }
}
