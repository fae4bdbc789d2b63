package org.micromouse.runtime.sim;

import java.util.Optional;
import java.util.OptionalInt;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Phase;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.motion.Ground;
import org.micromouse.runtime.motion.Planner;
import org.micromouse.runtime.motion.ProvedTime;
import org.micromouse.runtime.motion.TimedRoute;

/** What a mouse's map proves of the best route from start to goal, as a sprint begins. */
record Belief(OptionalInt leastMoves, Optional<ProvedTime> leastTime) {
  static final Belief NONE = new Belief(OptionalInt.empty(), Optional.empty());

  static Belief of(Mouse mouse, Phase sprint) {
    return new Belief(
        mouse.provedMoves(), sprint.isByQuickestRoute() ? mouse.provedTime() : Optional.empty());
  }

  /** Judges the timed run that followed. The true maze is needed only if a reading was wrong. */
  SprintProof judge(PhaseRun run, Optional<Maze> truth) {
    boolean rightTime = leastTime.filter(time -> agrees(time, truth)).isPresent();
    Optional<Integer> ticks =
        run.moves().isEmpty() ? Optional.of(0) : run.route().map(TimedRoute::ticks);
    if (rightTime && ticks.equals(leastTime.map(ProvedTime::ticks))) {
      return SprintProof.QUICKEST;
    }
    boolean rightMoves = truth.map(MazeRoutes::shortest).orElse(leastMoves).equals(leastMoves);
    if ((leastTime.isPresent() && !rightTime) || (leastMoves.isPresent() && !rightMoves)) {
      return SprintProof.MISTAKEN;
    }
    return leastMoves.equals(OptionalInt.of(run.moves().length()))
        ? SprintProof.SHORTEST
        : SprintProof.NONE;
  }

  private static boolean agrees(ProvedTime time, Optional<Maze> truth) {
    if (truth.isEmpty()) {
      return true;
    }
    Layout layout = truth.get().layout();
    Planner planner = new Planner(layout.width(), layout.height(), time.robot());
    TimedRoute route = planner.newRoute();
    return planner.plan(new TrueGround(truth.get()), layout.start().x(), layout.start().y(), route)
        && route.ticks() == time.ticks();
  }

  private record TrueGround(Maze maze) implements Ground {
    @Override
    public int openSides(int x, int y) {
      return ~maze.walls(x, y) & Ways.ANY;
    }

    @Override
    public boolean isTarget(int x, int y) {
      return maze.layout().goal().contains(new Cell(x, y));
    }
  }
}
