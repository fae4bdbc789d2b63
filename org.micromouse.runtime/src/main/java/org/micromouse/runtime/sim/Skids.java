package org.micromouse.runtime.sim;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.RouteTimetable;
import org.micromouse.runtime.motion.Setting;
import org.micromouse.runtime.motion.TimedRoute;

/** Decides in which turns of a sprint a simulated robot skids. */
final class Skids {
  private static final int NEVER = Integer.MAX_VALUE;

  private final Maze maze;
  private final Faults faults;
  private @Nullable SplittableRandom chance;

  /** A sprint's first move turns on the spot, where no robot skids. */
  private boolean isRolling;

  private @Nullable Phase phase;

  // Passages, on the quickest route that is being driven.
  private int routeLeft;
  private int beforeSkid = NEVER;

  Skids(Maze maze, Faults faults) {
    this.maze = maze;
    this.faults = faults;
  }

  /** Of a move's cells, those that are driven before a skid. */
  int cellsDriven(Move move, @Nullable Phase now) {
    if (!move.isSprint() || move.robot().robot().get(Setting.SKIDS) == 0) {
      isRolling = false;
      return move.cells();
    }
    if (!isRolling || now != phase) {
      stand();
      phase = now;
    }
    Robot robot = move.robot().robot();
    TimedRoute route = move.route();
    if (route != null) {
      plan(route, robot);
    } else if (routeLeft <= 0 && isRolling && move.turn() != Direction.FRONT && skids(robot)) {
      beforeSkid = 0;
    }
    int driven = Math.min(move.cells(), beforeSkid);
    beforeSkid -= beforeSkid == NEVER ? 0 : driven;
    routeLeft -= driven;
    isRolling = true;
    return driven;
  }

  void stand() {
    isRolling = false;
    routeLeft = 0;
    beforeSkid = NEVER;
  }

  /** A diagonal is many moves but no turn. A skid in the first turn still uses up a run. */
  private void plan(TimedRoute route, Robot robot) {
    Layout layout = maze.layout();
    RouteTimetable timetable =
        new RouteTimetable(route, new MotionModel(robot, layout.width(), layout.height()));
    routeLeft = timetable.ways().size();
    beforeSkid =
        timetable
            .passagesBeforeTurns()
            .filter(crossed -> skids(robot))
            .map(crossed -> Math.max(1, Math.min(crossed, routeLeft - 1)))
            .findFirst()
            .orElse(NEVER);
  }

  private boolean skids(Robot robot) {
    if (chance == null) {
      chance = new SplittableRandom(faults.seedFor(maze));
    }
    return chance.nextInt(Setting.SKIDS.greatest()) < robot.get(Setting.SKIDS);
  }
}
