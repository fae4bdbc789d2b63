package org.micromouse.runtime.sim;

import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.motion.PassageMap;

/** A true maze and its goal, for the planner. */
public record MazePassages(Maze maze) implements PassageMap {
  @Override
  public long north(int y) {
    return openTo(Heading.NORTH, y);
  }

  @Override
  public long east(int y) {
    return openTo(Heading.EAST, y);
  }

  @Override
  public long targets(int y) {
    long row = 0;
    for (Cell cell : maze.layout().goal()) {
      row |= cell.y() == y ? 1L << cell.x() : 0;
    }
    return row;
  }

  private long openTo(Heading side, int y) {
    long row = 0;
    for (int x = 0; x < maze.layout().width(); x++) {
      row |= maze.hasWall(x, y, side) ? 0 : 1L << x;
    }
    return row;
  }
}
