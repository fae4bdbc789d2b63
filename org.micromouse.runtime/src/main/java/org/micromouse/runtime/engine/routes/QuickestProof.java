package org.micromouse.runtime.engine.routes;

import java.util.Optional;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.motion.ProvedTime;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.RouteWalk;
import org.micromouse.runtime.motion.TimedRoute;

/**
 * A robot's quickest route from start to goal with unknown walls open: whether it is known to be
 * open, and which cells would settle its unknown walls.
 */
public final class QuickestProof {
  private final MapPlanner planner;
  private final Robot robot;
  private final WallMap map;
  private final Grid grid;
  private final CellSet goal;
  private final TimedRoute optimistic;
  private final RouteWalk walk;
  private final CellSet unsettled;
  private final CellSet undecided;
  private long seenMap = -1;
  private long seenCorrections = -1;
  private boolean exists;

  public QuickestProof(WallMap map, CellSet goal, Robot robot) {
    this.map = map;
    this.goal = goal;
    this.robot = robot;
    grid = map.grid();
    planner = new MapPlanner(map, robot);
    optimistic = planner.newRoute();
    walk = new RouteWalk(optimistic);
    unsettled = new CellSet(grid);
    undecided =
        new CellSet(grid) {
          @Override
          public void refresh() {
            followMap();
          }
        };
  }

  /** Whether the quickest known route is as quick as any can be. */
  public boolean isProved() {
    followMap();
    return exists && undecided.first() == Grid.NO_CELL;
  }

  public Optional<ProvedTime> provedTime() {
    return isProved() ? Optional.of(new ProvedTime(robot, optimistic.ticks())) : Optional.empty();
  }

  /** The cells on either side of an unknown wall on the route. */
  public CellSet undecided() {
    return undecided;
  }

  /** A sprint that shares this proof's planner, whose tables are large. */
  public QuickestSprint newSprint(Pose pose) {
    return new QuickestSprint(planner, pose);
  }

  /** A wall elsewhere makes no other route quicker, so only a blocked route is planned again. */
  private void followMap() {
    if (seenMap == map.version()) {
      return;
    }
    seenMap = map.version();
    if (seenCorrections != map.corrections() || !checkRoute()) {
      seenCorrections = map.corrections();
      exists = planner.plan(grid.start(), goal, Passages.POSSIBLE, robot, optimistic);
      checkRoute();
    }
    for (int word = 1; word <= grid.words(); word++) {
      undecided.setWord(word, unsettled.word(word));
    }
  }

  /** Collects the cells beside the route's unknown walls; false if the route is blocked. */
  private boolean checkRoute() {
    unsettled.clear();
    walk.rewind();
    int cell = grid.start();
    for (Heading way = walk.cross(); exists && way != null; way = walk.cross()) {
      int next = grid.next(cell, way.index());
      if ((planner.sides(cell, Passages.POSSIBLE) & way.bit()) == 0) {
        return false;
      }
      if ((map.unknownSides(cell) & way.bit()) != 0) {
        unsettled.add(cell);
        unsettled.add(next);
      }
      cell = next;
    }
    return true;
  }
}
