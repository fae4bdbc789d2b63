package org.micromouse.runtime.motion;

/**
 * The last few routes, so that sprints to and fro on a map that stays the same are planned once.
 */
final class RecentRoutes {
  private static final int KEPT = 8;

  private final TimedRoute[] routes = new TimedRoute[KEPT];
  private final long[][] targets;
  private final LegTimes[] robots = new LegTimes[KEPT];
  private final int mostLegs;
  private int added;

  RecentRoutes(int width, int height) {
    mostLegs = width * height;
    targets = new long[KEPT][height];
    for (int i = 0; i < KEPT; i++) {
      routes[i] = new TimedRoute(mostLegs);
    }
  }

  void clear() {
    added = 0;
  }

  /** Fills in the route from cell (x, y), if it is among them. */
  @SuppressWarnings("ReferenceEquality")
  boolean recall(PassageMap map, int x, int y, LegTimes robot, TimedRoute route) {
    for (int i = 0; i < Math.min(added, KEPT); i++) {
      boolean isSame = robots[i] == robot && routes[i].startX() == x && routes[i].startY() == y;
      for (int row = 0; isSame && row < targets[i].length; row++) {
        isSame = targets[i][row] == map.targets(row);
      }
      if (isSame) {
        route.copyFrom(routes[i]);
        return true;
      }
    }
    return false;
  }

  void add(PassageMap map, LegTimes robot, TimedRoute route) {
    if (route.legCount() <= mostLegs) {
      int i = added++ % KEPT;
      routes[i].copyFrom(route);
      robots[i] = robot;
      for (int row = 0; row < targets[i].length; row++) {
        targets[i][row] = map.targets(row);
      }
    }
  }
}
