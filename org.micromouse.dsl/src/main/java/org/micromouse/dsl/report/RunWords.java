package org.micromouse.dsl.report;

import java.util.Optional;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.motion.ContestRule;
import org.micromouse.runtime.sim.ContestRun;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;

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
                    + (Wording.decimal(run.score().sprintSeconds(), 2) + " s")
                    + Optional.ofNullable(timed.phase().ownRobot())
                        .map(own -> " for " + own.name())
                        .orElse("")
                    + ("; " + proof(run)));
  }

  /** The score and the time by the rules of the strategy's contest. */
  public static String contest(ScoredRun run) {
    Score score = run.score();
    int limit = run.result().contest().get(ContestRule.TIME_LIMIT);
    return (run.contest()
            + (score.contest().isPresent()
                ? ": score " + Wording.decimal(score.contest(), 2)
                : ": no score"))
        + ("; the session took " + Wording.decimal(score.seconds(), 1) + " s of " + limit);
  }

  /** One departure from the start: when, how, its time between the gates, and whether it counts. */
  public static String contestRun(ScoredRun session, ContestRun run) {
    String how = run.isSprint() ? "sprint for " + session.robotOf(run) : "search";
    String verdict =
        switch (run.status()) {
          case COUNTED -> "counts";
          case NO_GOAL -> "never reached the goal";
          case CRASHED -> "ended by a crash or a pick-up";
          case TOO_MANY -> "does not count, as the runs were used up";
          case TOO_LATE -> "does not count, as the time was up";
          case NO_PAUSE -> "does not count, as the mouse did not stand at the start";
        };
    String time = run.seconds().isPresent() ? Wording.decimal(run.seconds(), 2) + " s, " : "";
    return "at " + Wording.decimal(run.began(), 1) + " s, " + how + ": " + time + verdict;
  }

  /** Empty if the run began without a saved map. */
  public static Optional<String> savedMap(ScoredRun run) {
    return switch (run.result().mapUse()) {
      case NONE -> Optional.empty();
      case KEPT -> Optional.of("the mouse began with a saved map");
      case DISCARDED ->
          Optional.of("the saved map was another maze's; the mouse dropped it and searched anew");
    };
  }

  /** The robot and the cell size that the seconds assume. */
  public static String timing(ScoredRun run) {
    boolean hasOthers =
        run.result().phases().stream().anyMatch(each -> each.phase().ownRobot() != null);
    return ("robot " + run.robot() + (hasOthers ? " where no other is named, " : ", "))
        + (run.score().cellSize() + " mm cells");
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
