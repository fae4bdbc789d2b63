package org.micromouse.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.Strategies;

/** The examples on real contest mazes, against the results that come with those. */
class ContestMazesTest {
  /** The champion and the contest are slow, and have tests of their own on these mazes. */
  static List<String> solvers() {
    return Strategies.exampleNames().stream()
        .filter(name -> !List.of("wall-follower", "champion", "contest").contains(name))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void reachesTheGoalWithoutTouchingAWallOrFindsThereIsNoRoute(String example) {
    var simulator = Strategies.example(example).newSimulator();
    for (var entry : ContestMazes.all()) {
      var result = simulator.run(entry.maze());
      assertThat(result.outcome())
          .as("%s", entry)
          .isEqualTo(entry.solvable() ? Outcome.FINISHED : Outcome.NO_ROUTE);
      assertThat(endsInGoalUntouched(entry.maze(), result))
          .as("%s", entry)
          .isEqualTo(entry.solvable());
    }
  }

  @Test
  void floodMakesExactlyTheKnownMoves() {
    var simulator = Strategies.example("flood").newSimulator();
    for (var entry : ContestMazes.solvable()) {
      assertThat(simulator.run(entry.maze()).searchMoves())
          .as("%s", entry)
          .isEqualTo(entry.floodMoves().orElseThrow());
    }
  }

  @Test
  void fullSearchesSprintTheShortestRouteAndCompletionSavesMoves() {
    double ratio = (double) searchMoves("flood-completion") / searchMoves("full-search");

    assertThat(ratio).isLessThanOrEqualTo(0.87);
  }

  @Test
  void theWallFollowerSolvesFewMazesAndLoopsAtOnceOnTheRest() {
    var simulator = Strategies.example("wall-follower").newSimulator();
    var results =
        ContestMazes.classic().stream()
            .filter(ContestMazes.Entry::solvable)
            .map(entry -> simulator.run(entry.maze()))
            .toList();
    long solved = results.stream().filter(result -> result.ending() == Ending.DONE).count();

    // The course's 86 of 519 is a sixth.
    assertThat((double) solved / results.size()).isBetween(0.12, 0.21);
    assertThat(results)
        .allMatch(result -> result.ending() == Ending.DONE || result.ending() == Ending.RECURRED)
        .allMatch(result -> result.searchMoves() <= 2 * 4 * 256);
  }

  private static int searchMoves(String example) {
    var simulator = Strategies.example(example).newSimulator();
    int moves = 0;
    for (var entry : ContestMazes.solvable()) {
      var result = simulator.run(entry.maze());
      assertThat(result.sprintMoves()).as("%s", entry).isEqualTo(entry.shortest().orElseThrow());
      assertThat(result.proved()).isTrue();
      moves += result.searchMoves();
    }
    return moves;
  }

  private static boolean endsInGoalUntouched(Maze maze, RunResult result) {
    var cell = maze.layout().start();
    for (var phase : result.phases()) {
      for (int move = 0; move < phase.moves().length(); move++) {
        assertThat(maze.hasWall(cell.x(), cell.y(), phase.headingOf(move))).isFalse();
        cell = cell.next(phase.headingOf(move));
      }
    }
    return maze.layout().goal().contains(cell);
  }
}
