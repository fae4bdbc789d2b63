package org.micromouse.benchmarks;

import java.util.List;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The search that most firmware does: to the goal and home, with a queue flood at every step. */
@State(Scope.Thread)
public class BaselineBenchmark {
  @Param({"16", "32", "64"})
  public int side;

  private List<Maze> mazes;
  private int next;

  @Setup
  public void load() {
    mazes = BenchmarkMazes.ofSide(side);
  }

  @Benchmark
  public int floodAtEveryStep() {
    next = (next + 1) % mazes.size();
    var maze = mazes.get(next);
    var known = Maze.builder(maze.layout());
    var cell = maze.layout().start();
    var heading = maze.layout().heading();
    int moves = 0;
    for (var target : List.of(maze.layout().goal(), List.of(cell))) {
      for (; !target.contains(cell); moves++) {
        for (var wall : Heading.ALL) {
          if (maze.hasWall(cell.x(), cell.y(), wall)) {
            known.close(cell.x(), cell.y(), wall);
          }
        }
        heading = downhill(maze, cell, heading, MazeRoutes.distances(known.build(), target));
        cell = cell.next(heading);
      }
    }
    return moves;
  }

  private Heading downhill(Maze maze, Cell cell, Heading heading, int[] distances) {
    for (var direction : Direction.TIE_ORDER) {
      var way = heading.turned(direction);
      int here = cell.y() * side + cell.x();
      if (!maze.hasWall(cell.x(), cell.y(), way)
          && distances[here + way.dy() * side + way.dx()] < distances[here]) {
        return way;
      }
    }
    throw new IllegalStateException("no route from " + cell);
  }
}
