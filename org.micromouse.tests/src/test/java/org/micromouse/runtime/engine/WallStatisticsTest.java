package org.micromouse.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.Placement;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.ContestMazes.Entry;
import org.micromouse.testing.Half;
import org.micromouse.testing.Project;

/** Fits the table again, and prints it ready to paste. */
class WallStatisticsTest {
  @Test
  void theTableIsTheFitToTheTuningHalf() {
    var fit = new WallFit(mazes(Half.TUNING));
    double bits = printedFit(fit);

    assertThat(fit.bitsPerWall(WallStatistics.FACTORS)).isLessThan(bits + 1e-3);
  }

  @Test
  void aTableForOtherMazesBeatsACoin() throws MazeFormatException {
    var folder = System.getenv().getOrDefault("MOUSE_FIT", Project.EXAMPLES + "/mazes");
    var mazes = new ArrayList<Maze>();
    for (var source : MazeSource.list(Path.of(folder), Placement.NONE)) {
      source.read().ifPresent(file -> mazes.add(file.maze()));
    }

    assertThat(printedFit(new WallFit(mazes))).isLessThan(1);
  }

  @Test
  void theTableForetellsTheWallsOfOtherMazes() {
    double bits = new WallFit(mazes(Half.HELD_OUT)).bitsPerWall(WallStatistics.FACTORS);
    System.out.printf(Locale.ROOT, "held out: %.3f bits%n", bits);

    assertThat(bits).isLessThan(0.8);
  }

  private static double printedFit(WallFit fit) {
    float[] factors = fit.factors();
    var table = new StringBuilder();
    for (int each = 0; each < factors.length; each++) {
      table.append(
          String.format(Locale.ROOT, each % 10 == 9 ? "%.3ff,%n" : "%.3ff, ", factors[each]));
    }
    double bits = fit.bitsPerWall(factors);
    System.out.printf(Locale.ROOT, "%s%nfitted: %.3f bits%n", table, bits);
    return bits;
  }

  private static List<Maze> mazes(Half half) {
    return half.of(ContestMazes.classic()).stream().map(Entry::maze).toList();
  }
}
