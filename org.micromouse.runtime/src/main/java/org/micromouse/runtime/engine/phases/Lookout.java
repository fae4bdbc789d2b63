package org.micromouse.runtime.engine.phases;

import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.Legs;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.motion.TimedRoute;

/** Tells a robot what lies ahead of it: the way out of a move's last cell, or a whole sprint. */
final class Lookout {
  /** Whether the moves of a search run on through known cells, as those on a route always do. */
  boolean foreseesSearch;

  private final Grid grid;
  private final Pose pose;
  private final Mover mover;
  private final PlannedMove move;
  private final WayChooser chooser;
  private final CrashSite crashSite;
  private final Runnable completeDeadEnds;

  Lookout(
      MouseState state,
      Mover mover,
      WayChooser chooser,
      CrashSite crashSite,
      Runnable completeDeadEnds) {
    grid = state.grid();
    pose = state.pose();
    this.mover = mover;
    this.chooser = chooser;
    this.crashSite = crashSite;
    this.completeDeadEnds = completeDeadEnds;
    move = mover.move;
  }

  /** The way out of the cell that the move has just entered, if it needs no reading; else none. */
  int wayAhead(Phase current) {
    int way = chooser.wayAhead(current);
    if (crashSite.needsReading(pose.cell())) {
      move.isNextWayKnown = false;
      return Ways.NONE;
    }
    move.isNextWayKnown = way != Ways.NONE || chooser.canForesee(current);
    if (!foreseesSearch || way != Ways.NONE || !move.isNextWayKnown) {
      return way;
    }
    completeDeadEnds.run();
    return chooser.foresee(current);
  }

  /** The rest of a sprint as motion commands, if it may be driven in one go. */
  @Nullable TimedRoute legs(Phase phase, boolean diagonals) {
    TimedRoute quickest = move.route;
    if (!move.isSprint || !crashSite.allowsWholeRoute()) {
      return null;
    } else if (phase.isByQuickestRoute() && (quickest == null || diagonals)) {
      return quickest;
    }
    return Legs.along(
        grid.cell(mover.cellBefore),
        quickest == null
            ? chooser.routeFinder.routeFrom(mover.cellBefore, move.heading)
            : quickest.moves(),
        diagonals,
        new MotionModel(move.robot.robot(), grid.width(), grid.height()));
  }
}
