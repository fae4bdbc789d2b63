package org.micromouse.runtime.engine;

import org.micromouse.runtime.grid.Ways;

/**
 * Plays out the rest of a mouse's search in imagined mazes, with a twin that makes no forecasts. It
 * counts its work rather than reading a clock, so the moves are the same on every machine. A unit
 * of work is about a nanosecond of one core of a small computer.
 */
final class Imagination {
  private static final long WORK_PER_RUN = 170_000_000;
  private static final int WORK_PER_WALL = 25;

  /** A move's floods add to this: a unit for each word of a layer and each cell of the route. */
  private static final int WORK_PER_MOVE = 140;

  /** An imagined search that fails counts as this many moves for each cell of the maze. */
  private static final int FAILURE_MOVES_PER_CELL = 4;

  private final Dice dice = new Dice();
  private final WallStatistics statistics = new WallStatistics(dice);
  private final Mouse mouse;
  private final Mouse twin;
  private final Situation real;
  private final Situation imagined;
  private final Grid grid;
  private final ImaginedMaze maze;
  private long work;
  private int workPerMove;
  private int restUntil;

  Imagination(Mouse mouse, Mouse twin) {
    this.mouse = mouse;
    this.twin = twin;
    real = mouse.strategy().mouse;
    imagined = twin.strategy().mouse;
    grid = real.grid;
    maze = new ImaginedMaze(real.goal());
  }

  void reset(int seed) {
    work = 0;
    restUntil = 0;
    dice.seed(seed);
  }

  long workDone() {
    return work;
  }

  long workLeft() {
    return WORK_PER_RUN - work;
  }

  boolean isReady() {
    return workLeft() > 0 && real.odometer.moves >= restUntil;
  }

  /** Is not ready again until the mouse has made so many moves. */
  void restFor(int moves) {
    restUntil = real.odometer.moves + moves;
  }

  /** Starts from the mouse as it is now; gives the way that it would take, if positive. */
  int begin() {
    int route = Math.min(real.toGoal.depthOf(grid.start), grid.cellCount());
    workPerMove = WORK_PER_MOVE + grid.words * route;
    work += workPerMove + (long) WORK_PER_WALL * grid.cellCount();
    maze.begin(real.map);
    twin.become(mouse);
    return twin.intendedWay();
  }

  /** Imagines another maze that agrees with the map. */
  void nextMaze() {
    maze.draw(statistics);
    work += (long) WORK_PER_WALL * maze.unknownWalls();
  }

  /** The moves up to the next sprint or the end of the run, if the mouse takes a way now. */
  int movesAfter(int way) {
    int failure = FAILURE_MOVES_PER_CELL * grid.cellCount();
    Pose pose = imagined.pose;
    twin.become(mouse);
    Move move = twin.take(way);
    int moves = 0;
    while (!move.end && moves < failure && workLeft() > 0) {
      moves += move.cells;
      work += workPerMove;
      move = twin.step(pose.ways(maze.walls(pose.cell)) & ~Ways.BACK);
    }
    return twin.ending() == Ending.DONE ? moves : failure;
  }
}
