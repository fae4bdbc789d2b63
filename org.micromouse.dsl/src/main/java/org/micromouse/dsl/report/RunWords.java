package org.micromouse.dsl.report;

import java.util.Optional;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.RunResult;

/** The phrases about a run that the command line and the IDE share. */
public final class RunWords {
  private RunWords() {}

  public static String search(ScoredRun run) {
    RunResult result = run.result();
    int cells = result.layout().width() * result.layout().height();
    return driven(result.searchMoves(), result.searchTurns())
        + (Wording.decimal(run.score().searchSeconds(), 1) + " s; ")
        + ("visited " + result.cellsVisited() + " of " + Wording.count(cells, "cell"))
        + (result.restarts() == 0 ? "" : "; " + Wording.count(result.restarts(), "restart"));
  }

  /** The timed run; empty if there was none. */
  public static Optional<String> sprint(ScoredRun run) {
    RunResult result = run.result();
    return result
        .timedRun()
        .map(
            timed ->
                driven(result.sprintMoves(), result.sprintTurns())
                    + (Wording.decimal(run.score().sprintSeconds(), 2) + " s; " + proof(run)));
  }

  /** The robot and the cell size that the seconds assume. */
  public static String timing(ScoredRun run) {
    return "robot " + run.robot() + ", " + run.score().cellSize() + " mm cells";
  }

  private static String proof(ScoredRun run) {
    int shortest = MazeRoutes.shortest(run.maze()).orElseThrow();
    String truth = "the shortest route has " + Wording.count(shortest, "move");
    return switch (run.result().proof()) {
      case SHORTEST -> "proved shortest";
      case QUICKEST ->
          "proved quickest for this robot"
              + (run.result().sprintMoves() > shortest ? ", though " + truth : "");
      case NONE -> "not proved, and " + truth;
      case MISTAKEN -> "the mouse wrongly believes that it has proved its route; " + truth;
    };
  }

  private static String driven(int moves, int turns) {
    return Wording.count(moves, "move") + ", " + Wording.count(turns, "turn") + ", ";
  }
}
