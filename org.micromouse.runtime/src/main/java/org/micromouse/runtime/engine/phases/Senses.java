package org.micromouse.runtime.engine.phases;

import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.grid.Ways;

/** Takes the readings in a cell into the map, and asks for those that are missing. */
final class Senses {
  final RecentWalls recentWalls;
  private final MouseState state;
  private final WallMap map;
  private final Pose pose;
  private boolean lookingBehind;
  private boolean hasAskedAgain;

  Senses(MouseState state) {
    this.state = state;
    map = state.map();
    pose = state.pose();
    recentWalls = new RecentWalls(map);
  }

  /** The mouse is in another cell. */
  void moved() {
    lookingBehind = false;
    hasAskedAgain = false;
  }

  /** Records readings. Gives the way to face for another reading, or none if these will do. */
  int take(int walls, int unread) {
    int cell = pose.cell();
    int unknownBefore = map.unknownSides(cell);
    state.sense(walls, unread);
    int unknown = map.unknownSides(cell);
    recentWalls.learnt(cell, unknownBefore ^ unknown);
    if (unknown == 0 && !lookingBehind) {
      return Ways.NONE;
    }
    boolean asksAgain = !hasAskedAgain && (pose.ways(unknown) & ~Ways.BACK) != 0;
    hasAskedAgain |= asksAgain;
    // No sensor looks backward, so an unknown side there is read by turning right and back again.
    if (lookingBehind || !hasAskedAgain) {
      lookingBehind = !lookingBehind;
      return lookingBehind ? Ways.RIGHT : Ways.LEFT;
    }
    if (asksAgain) {
      return Ways.FRONT;
    }
    if (cell == map.grid().start() && map.openSides(cell) == 0) {
      // A robot is put down facing its way out.
      map.record(cell, unknown & 1 << pose.heading(), Ways.NONE);
    }
    return Ways.NONE;
  }
}
