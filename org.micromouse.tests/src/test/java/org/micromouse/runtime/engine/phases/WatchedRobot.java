package org.micromouse.runtime.engine.phases;

import org.micromouse.runtime.engine.Backend;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;

/** A robot whose one mishap a test chooses, and which counts its crashes. */
final class WatchedRobot implements Backend {
  int crashes;

  private final Maze maze;
  private Cell cell;
  private Heading heading;
  private int sprintCellsToSkid = -1;
  private int readingsToMisread = -1;
  private int misread;

  WatchedRobot(Maze maze) {
    this.maze = maze;
    awaitRestart();
  }

  WatchedRobot skiddingAfter(int sprintCells) {
    sprintCellsToSkid = sprintCells;
    return this;
  }

  WatchedRobot misreading(int trueReadingsBefore, int ways) {
    readingsToMisread = trueReadingsBefore;
    misread = ways;
    return this;
  }

  @Override
  public int readWalls() {
    int walls = Ways.fromCompass(maze.walls(cell.x(), cell.y()), heading.index()) & ~Ways.BACK;
    return readingsToMisread-- == 0 ? walls ^ misread : walls;
  }

  @Override
  public int drive(Move move) {
    heading = heading.turned(move.turn());
    for (int driven = 0; driven < move.cells(); driven++) {
      if (maze.hasWall(cell.x(), cell.y(), heading)
          || (move.isSprint() && sprintCellsToSkid-- == 0)) {
        crashes++;
        return driven;
      }
      cell = cell.next(heading);
    }
    return move.cells();
  }

  @Override
  public boolean awaitRestart() {
    cell = maze.layout().start();
    heading = maze.layout().heading();
    return true;
  }
}
