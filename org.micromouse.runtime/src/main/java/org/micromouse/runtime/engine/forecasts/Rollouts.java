package org.micromouse.runtime.engine.forecasts;

import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.engine.state.SeededRandom;
import org.micromouse.runtime.grid.Ways;

/**
 * Plays out the rest of a mouse's search in imagined mazes, with a twin that makes no forecasts. It
 * counts its work rather than reading a clock, so the moves are the same on every machine. A unit
 * of work is about a nanosecond of one core of a small computer.
 */
final class Rollouts {
  private static final long WORK_PER_RUN = 170_000_000;
  private static final int WORK_PER_WALL = 25;

  /**
   * The fixed cost of a move. Its floods add a unit for each word of a layer, for each cell of the
   * route.
   */
  private static final int WORK_PER_MOVE = 140;

  /** An imagined search that fails counts as this many moves for each cell of the maze. */
  private static final int FAILURE_MOVES_PER_CELL = 4;

  private final SeededRandom random = new SeededRandom();
  private final WallStatistics statistics = new WallStatistics(random);
  private final MouseState real;
  private final Twin twin;
  private final Grid grid;
  private final ImaginedMaze maze;
  private long work;
  private int workPerMove;
  private int restUntil;

  Rollouts(MouseState real, Twin twin) {
    this.real = real;
    this.twin = twin;
    grid = real.grid();
    maze = new ImaginedMaze(real.goal());
  }

  void reset(int seed) {
    work = 0;
    restUntil = 0;
    random.seed(seed);
  }

  long workDone() {
    return work;
  }

  long workLeft() {
    return WORK_PER_RUN - work;
  }

  boolean isReady() {
    return workLeft() > 0 && real.counters().moves() >= restUntil;
  }

  /** Makes no more forecasts until the mouse has made so many moves. */
  void restFor(int moves) {
    restUntil = real.counters().moves() + moves;
  }

  /**
   * Begins a forecast from the mouse as it is now. Returns the way that it would take without
   * forecasts; not positive if there is none.
   */
  int begin() {
    int route = Math.min(real.toGoal().depthOf(grid.start()), grid.cellCount());
    workPerMove = WORK_PER_MOVE + grid.words() * route;
    work += workPerMove + (long) WORK_PER_WALL * grid.cellCount();
    maze.begin(real.map());
    twin.copyRealMouse();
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
    Pose pose = twin.pose();
    twin.copyRealMouse();
    int cells = twin.take(way);
    int moves = 0;
    while (cells != Twin.ENDED && moves < failure && workLeft() > 0) {
      moves += cells;
      work += workPerMove;
      cells = twin.step(pose.ways(maze.walls(pose.cell())) & ~Ways.BACK);
    }
    return twin.hasFinished() ? moves : failure;
  }
}
