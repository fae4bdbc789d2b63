package org.micromouse.runtime.engine.phases;

import org.micromouse.runtime.engine.map.Crossroads;
import org.micromouse.runtime.engine.map.MapTrust;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.routes.RouteDoubts;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.grid.Ways;

/** Mends the map after a crash, and drops a restored map that turns out to be another maze's. */
final class Recovery {
  final MapTrust trust = new MapTrust();
  final CrashSite crashSite = new CrashSite();

  private final WallMap map;
  private final Pose pose;
  private final Crossroads crossroads;
  private final RecentWalls recentWalls;
  private final RouteDoubts doubts;
  private boolean readingsMayErr;
  private boolean wasGivenMap;

  Recovery(MouseState state, RecentWalls recentWalls, RouteDoubts doubts) {
    map = state.map();
    pose = state.pose();
    crossroads = state.crossroads();
    this.recentWalls = recentWalls;
    this.doubts = doubts;
  }

  void reset(boolean isGivenMap) {
    wasGivenMap = isGivenMap;
    trust.reset(isGivenMap);
    crashSite.reset();
    setReadingsMayErr(readingsMayErr);
  }

  void setReadingsMayErr(boolean mayErr) {
    readingsMayErr = mayErr;
    doubts.setMapMayErr(mayErr || wasGivenMap);
  }

  boolean wasGivenMap() {
    return wasGivenMap;
  }

  boolean hasDiscardedMap() {
    return wasGivenMap && !trust.isRestored();
  }

  /** Looks at a step's readings, and tells whether they have made it clear the map. */
  boolean discardsMapAt(int walls, int unread) {
    if (unread == Ways.NONE) {
      crashSite.readIn(pose.cell());
    }
    if (!trust.isRestored() || !trust.isRefutedBy(walls, unread, map, pose)) {
      return false;
    }
    trust.reset(false);
    map.clear();
    crossroads.forgetOrder();
    return true;
  }

  /** The mouse has crashed in its cell. A bold robot may well skid there again and again. */
  void crashed(boolean isBold) {
    if (recentWalls.forget()) {
      crossroads.forgetOrder();
      map.finishCorrection();
      // The only known route may be gone.
      doubts.setMapMayErr(true);
    }
    if (crashSite.crashedIn(pose.cell()) && doubts.mapMayErr() && !isBold) {
      map.record(pose.cell(), 1 << pose.heading(), Ways.ANY);
    }
  }

  /** The mouse stands at its start again. */
  void putDown() {
    recentWalls.trust();
    if (crashSite.needsReading(pose.cell())
        && (map.openSides(pose.cell()) & pose.compassBits(Ways.BACK)) != 0) {
      // The crash may have been against that side, and the mouse turns to read it only if unknown.
      map.forget(pose.cell(), pose.headingOf(Ways.BACK));
    }
    map.finishCorrection();
  }
}
