package robot;

import org.micromouse.runtime.engine.Backend;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;

/** The backend. Its last three methods pretend to be hardware; replace them with your own. */
final class MyRobot implements Backend {
  private final Maze maze;
  private Cell cell;
  private Heading heading;

  MyRobot(Maze maze) {
    this.maze = maze;
    cell = maze.layout().start();
    heading = maze.layout().heading();
  }

  @Override
  public int readWalls() {
    return (seesWall(Direction.LEFT) ? Ways.LEFT : Ways.NONE)
        | (seesWall(Direction.FRONT) ? Ways.FRONT : Ways.NONE)
        | (seesWall(Direction.RIGHT) ? Ways.RIGHT : Ways.NONE);
  }

  @Override
  public int drive(Move move) {
    turnTo(move.turn());
    int driven = 0;
    for (; driven < move.cells() && !seesWall(Direction.FRONT); driven++) {
      driveOneCell();
    }
    return driven;
  }

  private boolean seesWall(Direction side) {
    return maze.hasWall(cell.x(), cell.y(), heading.turned(side));
  }

  private void turnTo(Direction side) {
    heading = heading.turned(side);
  }

  private void driveOneCell() {
    cell = cell.next(heading);
    System.out.println(heading.letter() + " to " + cell);
  }
}
