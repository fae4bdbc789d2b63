package org.micromouse.runtime.engine.forecasts;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.PassedOver;
import org.micromouse.runtime.maze.Placement;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.ContestMazes.Entry;
import org.micromouse.testing.Half;

/** Prints a table for {@link WallStatistics}. It runs only when named; see docs/search.md. */
class WallFitTool {
  @Test
  void printTheFit() throws MazeFormatException {
    String folder = System.getenv("MOUSE_FIT");
    List<Maze> tuning = new ArrayList<>();
    List<Maze> heldOut = new ArrayList<>();
    if (folder == null) {
      tuning.addAll(mazes(Half.TUNING));
      heldOut.addAll(mazes(Half.HELD_OUT));
    } else {
      var unrecognised = new ArrayList<Path>();
      for (var source : MazeSource.list(Path.of(folder), Placement.NONE)) {
        var half = tuning.size() > heldOut.size() ? heldOut : tuning;
        source
            .read()
            .ifPresentOrElse(file -> half.add(file.maze()), () -> unrecognised.add(source.path()));
      }
      PassedOver.asMazes(unrecognised).note().ifPresent(System.out::println);
    }
    assertThat(heldOut).as("a fit needs at least two mazes").isNotEmpty();
    float[] factors = new WallFit(tuning).factors();
    for (int each = 0; each < factors.length; each++) {
      System.out.printf(Locale.ROOT, each % 10 == 9 ? "%.3ff,%n" : "%.3ff, ", factors[each]);
    }
    var score = new WallFit(heldOut);
    System.out.printf(
        Locale.ROOT,
        "%nFitted to %d mazes. On the other %d: %.3f bits a wall; their share of walls alone gives %.3f.%n",
        tuning.size(),
        heldOut.size(),
        score.bitsPerWall(factors),
        score.baselineBits());
  }

  static List<Maze> mazes(Half half) {
    return half.of(ContestMazes.classic()).stream().map(Entry::maze).toList();
  }
}
