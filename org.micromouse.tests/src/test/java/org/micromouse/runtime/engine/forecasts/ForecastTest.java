package org.micromouse.runtime.engine.forecasts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

class ForecastTest {
  /** The way east is 2 moves from the goal, and the way north 6. */
  private static final Maze RING =
      RandomMazes.drawn(
          """
          +---+---+---+
          |           |
          +   +---+   +
          |   |   |   |
          +   +---+   +
          | S       G |
          +---+---+---+
          """);

  @ParameterizedTest
  @ValueSource(strings = {"lowest forecast(8)", "prefer forecast(8) is -400, any"})
  void countsHundredthsOfAMoveAgainstTheUsualWay(String step) {
    var run =
        Strategies.run(
            """
            strategy Round {
              explore by frontRight until explored
              go to start
              search by %s then prefer north, any until phaseMoves is 1
              search by prefer not back until at goal
              sprint to start
            }
            """
                .formatted(step),
            RING);

    assertThat(run.phases().get(2).moves()).isEqualTo("E");
  }

  /** With the whole maze known, a forecast is exact if the twin has all of the mouse's state. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "search by %s then lowest visits until at goal",
        "search by %s then lowest driven until at goal or phaseMoves > 40  go to start",
        "repeat 3 times { search by %s then lowest visits until at goal  go to start }"
      })
  void inAKnownMazeLookingAheadIsNeverLonger(String lines) {
    var program = "strategy S { explore by frontRight until explored  go to start " + lines + " }";
    var plain = Strategies.compile(program.formatted("prefer any")).newSimulator();
    var looking = Strategies.compile(program.formatted("lowest forecast(1)")).newSimulator();
    int gains = 0;
    for (var maze : RandomMazes.solvable(2, 80, 7)) {
      var usual = plain.run(maze);
      int moves = looking.run(maze).searchMoves();
      assertThat(moves).isLessThanOrEqualTo(usual.searchMoves());
      gains += moves < usual.searchMoves() ? 1 : 0;
    }

    assertThat(gains).isGreaterThan(10);
  }

  @Test
  void worksWhileExploringAndSealingAndAfterMishaps() {
    var simulator =
        Strategies.compile(
                """
                strategy Mixed {
                  complete dead ends
                  explore by lowest forecast(4) then random until at goal
                  explore by lowest forecast(2) + forecast(3) until proved returning to nearest
                  go to start
                  sprint to goal by quickest route
                }
                """)
            .newSimulator();
    for (var maze : RandomMazes.solvable(3, 40, 8)) {
      assertThat(simulator.run(maze).outcome()).isEqualTo(Outcome.FINISHED);
      assertThat(simulator.run(maze, new Faults(0, 0.01, 1)).outcome()).isEqualTo(Outcome.FINISHED);
    }
  }

  @Test
  void aMouseThatIsUsedAgainMakesTheSameMoves() {
    var maze = MazeGenerator.generate(10, 10, 1);
    var simulator = Strategies.example("champion").newSimulator();
    simulator.run(MazeGenerator.generate(10, 10, 2));

    assertThat(simulator.run(maze).search())
        .isEqualTo(Strategies.example("champion").newSimulator().run(maze).search());
  }

  @Test
  void aGreedyStrategyInTheLargestMazeKeepsToTheAllowance() {
    var greedy =
        """
        strategy Greedy { explore by lowest forecast(10000) until explored }
        """;
    long[] work = {0};
    var run =
        Strategies.compile(greedy)
            .newSimulator()
            .run(
                MazeGenerator.generate(64, 64, 1),
                Faults.NONE,
                (mouse, move) -> work[0] = mouse.inspector().forecastWork());

    assertThat(run.outcome()).isEqualTo(Outcome.FINISHED);
    assertThat(work[0]).isBetween(1L, 175_000_000L);
  }

  @Test
  void aStrategyThatLoopsWhateverItForecastsEndsAsLooping() {
    var run = Strategies.run("strategy S { search by lowest forecast(4) until at (1, 1) }", RING);

    assertThat(run.outcome()).isEqualTo(Outcome.LOOPING);
  }
}
