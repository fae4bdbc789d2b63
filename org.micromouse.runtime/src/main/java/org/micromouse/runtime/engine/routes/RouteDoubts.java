package org.micromouse.runtime.engine.routes;

import org.micromouse.runtime.engine.contours.LayeredContour;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Crossroads;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;

/** Notices when walls cut the goal off, and doubts those walls if readings may have been wrong. */
public final class RouteDoubts {
  /**
   * The run ends after this many doubts that lead to no new cell, as the goal may really be walled
   * off.
   */
  private static final int MAX_DOUBTS = 12;

  private final Pose pose;
  private final Crossroads crossroads;
  private final WallMap map;
  private final LayeredContour toGoal;
  private final CellSet enclosed;
  private boolean mapMayErr;
  private long checkedClosures;
  private long correctionsAtGoal;
  private int doubts;
  private int mostVisited;
  private boolean hasReadAgain;

  /** Takes the contour to the goal with unknown walls open. */
  public RouteDoubts(WallMap map, Pose pose, Crossroads crossroads, LayeredContour toGoal) {
    this.map = map;
    this.pose = pose;
    this.crossroads = crossroads;
    this.toGoal = toGoal;
    enclosed = new CellSet(map.grid());
  }

  /** Whether the map may hold a wall that is not there. */
  public boolean mapMayErr() {
    return mapMayErr;
  }

  public void setMapMayErr(boolean mayErr) {
    mapMayErr = mayErr;
  }

  public void reset() {
    checkedClosures = -1;
    correctionsAtGoal = -1;
    doubts = 0;
    mostVisited = 0;
    hasReadAgain = false;
  }

  /** Stops checking, for a maze that is known to leave the goal within reach. */
  public void assumeGoalReachable() {
    correctionsAtGoal = map.corrections();
  }

  /** Whether the map, with unknown walls open, has no route between the mouse and the goal. */
  public boolean isCutOff() {
    int cell = pose.cell();
    if (toGoal.target().contains(cell)) {
      correctionsAtGoal = map.corrections();
    }
    // Once the mouse has driven to the goal, only a correction can take that route away.
    if (checkedClosures == map.closures()
        || (correctionsAtGoal == map.corrections() && !mapMayErr)) {
      return false;
    }
    checkedClosures = map.closures();
    return !reachesGoal(cell) || (mapMayErr && !reachesGoal(map.grid().start()));
  }

  /** The mouse has left its cell, so the next doubt begins with the reading in the new one. */
  public void moved() {
    hasReadAgain = false;
  }

  /**
   * Call this when a target seems walled off. The first call in a cell only asks for another
   * reading. The second forgets the walls that enclose the target, so that the mouse looks at them
   * again.
   *
   * @return false if it is time to give up, or no wall encloses anything
   */
  public boolean doubt(LayeredContour toTarget) {
    checkedClosures = -1;
    hasReadAgain = !hasReadAgain;
    if (hasReadAgain) {
      return true;
    }
    if (map.visitedCount() > mostVisited) {
      mostVisited = map.visitedCount();
      doubts = 0;
    }
    if (doubts == MAX_DOUBTS) {
      return false;
    }
    doubts++;
    int deepest = toTarget.floodWhole();
    for (int word = 1; word <= map.grid().words(); word++) {
      enclosed.setWord(word, toTarget.layerWord(deepest, word));
    }

    for (int cell = enclosed.first(); cell != Grid.NO_CELL; cell = enclosed.after(cell)) {
      int walls = map.grid().innerSides(cell) & ~enclosed.neighboursOf(cell);
      for (; walls != 0; walls &= walls - 1) {
        int heading = Integer.numberOfTrailingZeros(walls);
        map.forget(cell, heading);
        map.markUnvisited(cell);
        map.markUnvisited(map.grid().next(cell, heading));
      }
    }
    crossroads.forgetOrder();
    map.finishCorrection();
    return enclosed.size() < map.grid().cellCount();
  }

  private boolean reachesGoal(int cell) {
    return toGoal.depthOf(cell) != LayeredContour.NO_DEPTH;
  }
}
