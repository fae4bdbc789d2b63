package org.micromouse.runtime.engine;

/** Notices when walls cut the goal off, and doubts those walls if readings may have been wrong. */
final class RouteGuard {
  /** Each doubt costs another look at the walls in question, so a sealed goal must end it. */
  private static final int MAX_DOUBTS = 12;

  /** Whether the map may hold a wall that is not there. */
  boolean mapMayErr;

  private final Situation situation;
  private final WallMap map;
  private final LayeredContour toGoal;
  private long checkedClosures;
  private long correctionsAtGoal;
  private int doubts;

  RouteGuard(Situation situation) {
    this.situation = situation;
    map = situation.map;
    toGoal = situation.toGoal;
  }

  void reset() {
    checkedClosures = -1;
    correctionsAtGoal = -1;
    doubts = 0;
  }

  /** Stops checking, for a maze that is known to leave the goal within reach. */
  void trust() {
    correctionsAtGoal = map.corrections;
  }

  boolean hasReachedGoal() {
    return correctionsAtGoal >= 0;
  }

  /** Whether the map, with unknown walls open, has no route between the mouse and the goal. */
  boolean isCutOff() {
    int cell = situation.pose.cell;
    if (toGoal.target.contains(cell)) {
      correctionsAtGoal = map.corrections;
    }
    // Once the mouse has driven to the goal, only a correction can take that route away.
    if (checkedClosures == map.closures || (correctionsAtGoal == map.corrections && !mapMayErr)) {
      return false;
    }
    checkedClosures = map.closures;
    return !reachesGoal(cell) || (mapMayErr && !reachesGoal(map.grid.start));
  }

  /** Forgets the walls round all that reaches the goal; false if they are not to be doubted. */
  boolean doubt() {
    if (!mapMayErr || doubts == MAX_DOUBTS) {
      return false;
    }
    doubts++;
    Grid grid = map.grid;
    for (int y = 0; y < grid.height; y++) {
      for (int x = 0; x < grid.width; x++) {
        int cell = grid.index(x, y);
        if (reachesGoal(cell)) {
          forgetWallsToTheRest(cell);
        }
      }
    }
    situation.crossroads.forgetOrder();
    map.revised();
    return true;
  }

  /** The contour was flooded whole before the first wall went, and answers from that flood. */
  private void forgetWallsToTheRest(int cell) {
    int walls = map.grid.innerSides(cell) & ~map.possibleSides(cell);
    for (; walls != 0; walls &= walls - 1) {
      int heading = Integer.numberOfTrailingZeros(walls);
      int neighbour = map.grid.next(cell, heading);
      if (!reachesGoal(neighbour)) {
        map.forget(cell, heading);
        map.markUnvisited(cell);
        map.markUnvisited(neighbour);
      }
    }
  }

  private boolean reachesGoal(int cell) {
    return toGoal.depthOf(cell) != LayeredContour.NO_DEPTH;
  }
}
