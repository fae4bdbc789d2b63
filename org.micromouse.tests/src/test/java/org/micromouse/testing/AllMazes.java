package org.micromouse.testing;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;

/** Every set of walls for a tiny layout, by counting. */
public final class AllMazes {
  private AllMazes() {}

  public static List<Maze> solvable(Layout layout) {
    int width = layout.width();
    int height = layout.height();
    var mazes = new ArrayList<Maze>();
    for (int walls = 0; walls < 1 << (2 * width * height - width - height); walls++) {
      var maze = Maze.builder(layout);
      int bit = 0;
      for (int cell = 0; cell < width * height; cell++) {
        if (cell % width + 1 < width && (walls >> bit++ & 1) == 1) {
          maze.close(cell % width, cell / width, Heading.EAST);
        }
        if (cell / width + 1 < height && (walls >> bit++ & 1) == 1) {
          maze.close(cell % width, cell / width, Heading.NORTH);
        }
      }
      mazes.add(maze.build());
    }
    mazes.removeIf(maze -> !MazeRoutes.isSolvable(maze));
    return mazes;
  }
}
