package org.micromouse.runtime.sim;

import java.util.Optional;
import java.util.OptionalInt;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.phases.Inspector;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.motion.NamedRobot;
import org.micromouse.runtime.motion.ProvedTime;
import org.micromouse.runtime.motion.TimedRoute;

/** What a mouse's map proves of the best route from start to goal, as a sprint begins. */
record ClaimedProof(OptionalInt leastMoves, Optional<ProvedTime> leastTime) {
  static final ClaimedProof NONE = new ClaimedProof(OptionalInt.empty(), Optional.empty());

  static ClaimedProof of(Mouse mouse, Phase sprint) {
    Inspector inspector = mouse.inspector();
    NamedRobot own = sprint.ownRobot();
    boolean isForProvedRobot = own == null || own.robot().isAsQuickAs(inspector.robot().robot());
    return new ClaimedProof(
        inspector.provedMoves(),
        sprint.isByQuickestRoute() && isForProvedRobot ? inspector.provedTime() : Optional.empty());
  }

  /**
   * Checks the claim against the timed run that followed. The true maze is needed only if a reading
   * may have been wrong.
   */
  SprintProof verify(PhaseRun run, Optional<Maze> truth) {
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
    return truth.isEmpty()
        || QuickestTime.ticks(truth.get(), time.robot()).equals(OptionalInt.of(time.ticks()));
  }
}
