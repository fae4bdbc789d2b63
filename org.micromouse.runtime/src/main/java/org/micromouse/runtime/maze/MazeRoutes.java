package org.micromouse.runtime.maze;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Routes through a true maze, with all of its walls known. It shares no engine code. */
public final class MazeRoutes {
  /** The distance of a cell that no route reaches. */
  public static final int NONE = -1;

  private MazeRoutes() {}

  /** The moves from the start to the nearest goal cell. */
  public static OptionalInt shortest(Maze maze) {
    Layout layout = maze.layout();
    int moves = distances(maze, layout.goal())[index(layout, layout.start())];
    return moves == NONE ? OptionalInt.empty() : OptionalInt.of(moves);
  }

  public static boolean isSolvable(Maze maze) {
    return shortest(maze).isPresent();
  }

  /** A route with the fewest cells, as letters of {@code NESW}, straight on where it can. */
  public static Optional<String> route(Maze maze) {
    Layout layout = maze.layout();
    int[] distances = distances(maze, layout.goal());
    Cell cell = layout.start();
    Heading heading = layout.heading();
    int length = distances[index(layout, cell)];
    StringBuilder moves = new StringBuilder();
    for (int left = length - 1; left >= 0; left--) {
      while (maze.hasWall(cell.x(), cell.y(), heading)
          || distances[index(layout, cell.next(heading))] != left) {
        heading = Heading.of(heading.index() + 1);
      }
      moves.append(heading.letter());
      cell = cell.next(heading);
    }
    return length == NONE ? Optional.empty() : Optional.of(moves.toString());
  }

  /** For each cell, at {@code y * width + x}, the moves to the nearest target, or {@link #NONE}. */
  public static int[] distances(Maze maze, List<Cell> targets) {
    Layout layout = maze.layout();
    int width = layout.width();
    int[] distances = new int[width * layout.height()];
    Arrays.fill(distances, NONE);
    int[] queue = new int[distances.length + targets.size()];
    int tail = 0;
    for (Cell target : targets) {
      distances[index(layout, target)] = 0;
      queue[tail++] = index(layout, target);
    }
    int[] steps = {width, 1, -width, -1};
    for (int head = 0; head < tail; head++) {
      int cell = queue[head];
      int walls = maze.walls(cell % width, cell / width);
      for (int side = 0; side < 4; side++) {
        int next = cell + steps[side];
        if ((walls >> side & 1) == 0 && distances[next] == NONE) {
          distances[next] = distances[cell] + 1;
          queue[tail++] = next;
        }
      }
    }
    return distances;
  }

  static int index(Layout layout, Cell cell) {
    return cell.y() * layout.width() + cell.x();
  }
}
