package org.micromouse.benchmarks;

import java.util.List;
import java.util.stream.LongStream;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.ContestMazes;

/** The solvable contest mazes of a size where MOUSE_MAZES names them, else generated ones. */
final class BenchmarkMazes {
  private BenchmarkMazes() {}

  static List<Maze> ofSide(int side) {
    if (System.getenv("MOUSE_MAZES") == null || side > 32) {
      return LongStream.range(0, 16).mapToObj(s -> MazeGenerator.generate(side, side, s)).toList();
    }
    return (side == 16 ? ContestMazes.classic() : ContestMazes.halfsize())
        .stream()
            .filter(entry -> entry.solvable() && entry.maze().layout().width() == side)
            .map(ContestMazes.Entry::maze)
            .toList();
  }
}
