package org.micromouse.runtime.sim;

import java.util.OptionalInt;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.motion.Planner;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.TimedRoute;

/** The least time through a true maze, for whoever may see all its walls. */
public final class QuickestTime {
  private QuickestTime() {}

  /** From the start to the goal; empty if there is no route. */
  public static OptionalInt ticks(Maze maze, Robot robot) {
    Layout layout = maze.layout();
    Planner planner = new Planner(layout.width(), layout.height(), robot);
    TimedRoute route = planner.newRoute();
    return planner.plan(new MazePassages(maze), layout.start().x(), layout.start().y(), route)
        ? OptionalInt.of(route.ticks())
        : OptionalInt.empty();
  }
}
