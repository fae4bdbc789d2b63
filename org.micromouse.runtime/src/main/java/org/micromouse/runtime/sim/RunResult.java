package org.micromouse.runtime.sim;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Outcome;

/**
 * How a run went.
 *
 * @param layout the maze's, with whatever the strategy declares
 * @param cell where it ended
 * @param proved whether the final map proves a shortest route
 * @param restarts after crashes and pick-ups
 */
public record RunResult(
    String strategy,
    Layout layout,
    Ending ending,
    Cell cell,
    Heading heading,
    List<PhaseRun> phases,
    int cellsVisited,
    boolean reachedGoal,
    boolean proved,
    int restarts) {

  public Outcome outcome() {
    return ending.outcome();
  }

  /** The moves of every phase but the sprints. */
  public String search() {
    StringBuilder moves = new StringBuilder(searchMoves());
    for (PhaseRun phase : phases) {
      if (!phase.isSprint()) {
        moves.append(phase.moves());
      }
    }
    return moves.toString();
  }

  /** The moves of the last sprint; empty if there was none. */
  public String sprint() {
    return lastSprint().map(PhaseRun::moves).orElse("");
  }

  public Optional<PhaseRun> lastSprint() {
    return last(PhaseRun::isSprint);
  }

  /** The last sprint that led from the start to the goal. */
  public Optional<PhaseRun> lastFullSprint() {
    return last(phase -> phase.isFullSprint(layout));
  }

  private Optional<PhaseRun> last(Predicate<PhaseRun> wanted) {
    for (int i = phases.size() - 1; i >= 0; i--) {
      if (wanted.test(phases.get(i))) {
        return Optional.of(phases.get(i));
      }
    }
    return Optional.empty();
  }

  public int searchMoves() {
    int moves = 0;
    for (PhaseRun phase : phases) {
      moves += phase.isSprint() ? 0 : phase.moves().length();
    }
    return moves;
  }

  public int searchTurns() {
    int turns = 0;
    for (PhaseRun phase : phases) {
      turns += phase.isSprint() ? 0 : phase.turns();
    }
    return turns;
  }

  public int sprintMoves() {
    return sprint().length();
  }

  public int sprintTurns() {
    return lastSprint().map(PhaseRun::turns).orElse(0);
  }

  /** The run in one sentence. */
  public String summary() {
    String end = ending == Ending.DONE ? outcome().word() : describeEnding();
    return strategy
        + " "
        + end
        + " ("
        + searchMoves()
        + " search moves, "
        + sprintMoves()
        + " sprint moves).";
  }

  /** Such as "stuck at (3,4) heading north: the rule leaves no way". */
  public String describeEnding() {
    return outcome().word() + " at " + cell + " heading " + heading.word() + ": " + ending.reason();
  }
}
