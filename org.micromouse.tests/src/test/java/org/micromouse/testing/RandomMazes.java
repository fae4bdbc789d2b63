package org.micromouse.testing;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeRoutes;

/** Seeded mazes that keep no contest rule: of any shape, density, start, heading and goal. */
public final class RandomMazes {
  private RandomMazes() {}

  /** Some have no route, and some start in the goal. */
  public static List<Maze> any(long seed, int count, int maxSide) {
    var random = new Random(seed);
    return Stream.generate(() -> next(random, maxSide)).limit(count).toList();
  }

  public static List<Maze> solvable(long seed, int count, int maxSide) {
    var random = new Random(seed);
    return Stream.generate(() -> next(random, maxSide))
        .filter(MazeRoutes::isSolvable)
        .limit(count)
        .toList();
  }

  public static Maze next(Random random, int maxSide) {
    var layout = layout(random, 1 + random.nextInt(maxSide), 1 + random.nextInt(maxSide));
    return walls(random, layout, random.nextDouble() * 0.6);
  }

  /**
   * The goal is a cell, a box or a few scattered cells; a third of the starts are the usual one.
   */
  public static Layout layout(Random random, int width, int height) {
    var goal = new ArrayList<>(List.of(cell(random, width, height)));
    var first = goal.get(0);
    switch (random.nextInt(3)) {
      case 0 -> {
        int x = Math.min(width - 1, first.x() + random.nextInt(3));
        int y = Math.min(height - 1, first.y() + random.nextInt(3));
        goal.addAll(Layout.box(first, new Cell(x, y)));
      }
      case 1 -> goal.addAll(List.of(cell(random, width, height), cell(random, width, height)));
      default -> {}
    }
    return random.nextInt(3) == 0
        ? new Layout(width, height, Cell.ORIGIN, Heading.NORTH, goal)
        : new Layout(
            width, height, cell(random, width, height), Heading.of(random.nextInt(4)), goal);
  }

  /** Each inner wall stands with the given probability. */
  public static Maze walls(Random random, Layout layout, double density) {
    var maze = Maze.builder(layout);
    for (int y = 0; y < layout.height(); y++) {
      for (int x = 0; x < layout.width(); x++) {
        for (var side : List.of(Heading.NORTH, Heading.EAST)) {
          if (random.nextDouble() < density) {
            maze.close(x, y, side);
          }
        }
      }
    }
    return maze.build();
  }

  /** The maze that a test has drawn. */
  public static Maze drawn(String drawing) {
    try {
      return MazeFiles.parse("drawing", drawing).maze();
    } catch (MazeFormatException mistake) {
      throw new UncheckedIOException(mistake);
    }
  }

  private static Cell cell(Random random, int width, int height) {
    return new Cell(random.nextInt(width), random.nextInt(height));
  }
}
