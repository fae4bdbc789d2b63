package org.micromouse.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.ContestMazes.Entry;
import org.micromouse.testing.Half;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

/** The examples that prove the shortest route. It prints the figures of docs/search.md. */
class ProvingSearchTest {
  private static final CompiledStrategy PROVER = Strategies.example("prover");
  private static final CompiledStrategy CHAMPION = Strategies.example("champion");

  @Test
  void proverBeatsTheBestPeerOnClassicMazes() {
    assertThat(shareOfPeerMoves(PROVER, Half.HELD_OUT, ContestMazes.classic())).isLessThan(1);
    assertThat(shareOfPeerMoves(PROVER, Half.TUNING, ContestMazes.classic())).isLessThan(1);
  }

  @Test
  void proverBeatsTheBestPeerOnHalfSizeMazes() {
    assertThat(shareOfPeerMoves(PROVER, Half.HELD_OUT, ContestMazes.halfsize())).isLessThan(1);
    assertThat(shareOfPeerMoves(PROVER, Half.TUNING, ContestMazes.halfsize())).isLessThan(1);
  }

  @Test
  void proverNeedsNoContestRule() {
    RandomMazes.any(1, 600, 14).forEach(maze -> provesOrFindsNoRoute(PROVER, maze));
    RandomMazes.any(2, 20, 64).forEach(maze -> provesOrFindsNoRoute(PROVER, maze));
  }

  @Test
  void championBeatsTheProverOnClassicMazes() {
    assertThat(shareOfPeerMoves(CHAMPION, Half.HELD_OUT, ContestMazes.classic()))
        .isLessThanOrEqualTo(0.95)
        .isLessThan(shareOfPeerMoves(PROVER, Half.HELD_OUT, ContestMazes.classic()));
  }

  @Test
  void championBeatsTheBestPeerOnHalfSizeMazes() {
    assertThat(shareOfPeerMoves(CHAMPION, Half.HELD_OUT, ContestMazes.halfsize())).isLessThan(1);
  }

  @Test
  void championNeedsNoContestRule() {
    RandomMazes.any(3, 200, 12).forEach(maze -> provesOrFindsNoRoute(CHAMPION, maze));
    RandomMazes.any(4, 6, 64).forEach(maze -> provesOrFindsNoRoute(CHAMPION, maze));
  }

  private static void provesOrFindsNoRoute(CompiledStrategy strategy, Maze maze) {
    var run = strategy.newSimulator().run(maze);
    if (MazeRoutes.isSolvable(maze)) {
      assertThat(provedLength(maze, run)).isEqualTo(MazeRoutes.shortest(maze).orElseThrow());
    } else {
      assertThat(run.outcome()).isEqualTo(Outcome.NO_ROUTE);
    }
  }

  private static double shareOfPeerMoves(CompiledStrategy strategy, Half half, List<Entry> set) {
    var entries = half.of(set);
    int moves = entries.parallelStream().mapToInt(entry -> provingMoves(strategy, entry)).sum();
    int peer = entries.stream().mapToInt(entry -> entry.bestProverMoves().orElseThrow()).sum();
    double share = moves / (double) peer;
    var first = entries.get(0);
    if (Boolean.getBoolean("figures")) {
      System.out.printf(
          Locale.ROOT,
          "%s on %d %s %s mazes: %d moves against %d = %.3f%n",
          strategy.create(first.maze().layout()).name(),
          entries.size(),
          half,
          first.set(),
          moves,
          peer,
          share);
    }
    return share;
  }

  private static int provingMoves(CompiledStrategy strategy, Entry entry) {
    var run = strategy.newSimulator().run(entry.maze());
    assertThat(provedLength(entry.maze(), run))
        .as(entry.toString())
        .isEqualTo(entry.shortest().orElseThrow());
    return run.searchMoves();
  }

  private static int provedLength(Maze maze, RunResult run) {
    assertThat(run.outcome()).as(run.describeEnding()).isEqualTo(Outcome.FINISHED);
    return ProofChecker.provedLength(maze, run.search(), run.sprint());
  }
}
