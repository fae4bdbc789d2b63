package org.micromouse.runtime.sim;

import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.engine.Driver;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.motion.Contest;

/**
 * How a run went. All its driving but the timed run is search.
 *
 * @param layout the maze's, with whatever the strategy declares
 * @param cell where it ended
 * @param timedRun the last of the phases that was a sprint from the start to the goal
 * @param proof of the timed run; none unless the run finished
 * @param restarts after crashes and pick-ups
 */
public record RunResult(
    String strategy,
    Layout layout,
    Contest contest,
    Ending ending,
    Cell cell,
    Heading heading,
    List<PhaseRun> phases,
    Optional<PhaseRun> timedRun,
    int cellsVisited,
    boolean reachedGoal,
    SprintProof proof,
    int restarts,
    MapUse mapUse) {

  /** What became of a saved map. */
  public enum MapUse {
    NONE,
    KEPT,
    /** The readings showed that it was another maze's. */
    DISCARDED
  }

  public Outcome outcome() {
    return ending.outcome();
  }

  /** Whether every phase ended well and the mouse was in the goal. */
  public boolean finished() {
    return outcome() == Outcome.FINISHED;
  }

  /** Whether the timed run took a route that the mouse had rightly proved to be the best. */
  public boolean proved() {
    return proof.holds();
  }

  /** Two sprints can be equal, and only the last of them is timed. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isTimedRun(PhaseRun phase) {
    return timedRun.isPresent() && timedRun.get() == phase;
  }

  /** The moves of every phase but the timed run. */
  public String search() {
    StringBuilder moves = new StringBuilder(searchMoves());
    for (PhaseRun phase : phases) {
      if (!isTimedRun(phase)) {
        moves.append(phase.moves());
      }
    }
    return moves.toString();
  }

  /** The moves of the timed run; empty if there was none. */
  public String sprint() {
    return timedRun.map(PhaseRun::moves).orElse("");
  }

  public int searchMoves() {
    int moves = 0;
    for (PhaseRun phase : phases) {
      moves += phase.moves().length();
    }
    return moves - sprintMoves();
  }

  public int searchTurns() {
    int turns = 0;
    for (PhaseRun phase : phases) {
      turns += isTimedRun(phase) ? 0 : phase.turns();
    }
    return turns;
  }

  public int sprintMoves() {
    return sprint().length();
  }

  public int sprintTurns() {
    return timedRun.map(PhaseRun::turns).orElse(0);
  }

  /** The run in one sentence. */
  public String summary() {
    return (strategy + " " + (finished() ? outcome().word() : describeEnding()))
        + (" (" + searchMoves() + " search moves, " + sprintMoves() + " sprint moves")
        + (restarts == 0 ? "" : ", " + restarts + (restarts == 1 ? " restart" : " restarts"))
        + ").";
  }

  /** Such as "stuck at (3,4) heading north: the rule leaves no way". */
  public String describeEnding() {
    return outcome().word() + " at " + cell + " heading " + heading.word() + ": " + reason();
  }

  /** Why the run ended, in plain words. */
  public String reason() {
    return outcome() == Outcome.CRASHED && restarts >= Driver.MAX_RESTARTS
        ? ending.reason() + ", and the limit of " + Driver.MAX_RESTARTS + " restarts was used up"
        : ending.reason();
  }
}
