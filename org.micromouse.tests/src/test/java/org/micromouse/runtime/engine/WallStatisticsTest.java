package org.micromouse.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.ContestMazes.Entry;
import org.micromouse.testing.Half;

/** Fits the table again, and prints it ready to paste. */
class WallStatisticsTest {
  @Test
  void theTableIsTheFitToTheTuningHalf() {
    var fit = new WallFit(mazes(Half.TUNING));
    float[] factors = fit.factors();
    var table = new StringBuilder();
    for (int each = 0; each < factors.length; each++) {
      table.append(
          String.format(Locale.ROOT, each % 10 == 9 ? "%.3ff,%n" : "%.3ff, ", factors[each]));
    }
    System.out.printf(Locale.ROOT, "%s%ntuning: %.3f bits%n", table, fit.bitsPerWall(factors));

    assertThat(fit.bitsPerWall(WallStatistics.FACTORS)).isLessThan(fit.bitsPerWall(factors) + 1e-3);
  }

  @Test
  void theTableForetellsTheWallsOfOtherMazes() {
    double bits = new WallFit(mazes(Half.HELD_OUT)).bitsPerWall(WallStatistics.FACTORS);
    System.out.printf(Locale.ROOT, "held out: %.3f bits%n", bits);

    assertThat(bits).isLessThan(0.8);
  }

  private static List<Maze> mazes(Half half) {
    return half.of(ContestMazes.classic()).stream().map(Entry::maze).toList();
  }
}
