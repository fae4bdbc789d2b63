package org.micromouse.runtime.engine.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.map.MapOracle;
import org.micromouse.runtime.engine.routes.BestRoute;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

/** How phases follow one another, and how runs end. */
class PhasesTest {
  private static final Maze CORRIDOR =
      RandomMazes.drawn(
          """
          +---+---+---+---+
          | S           G |
          +---+---+---+---+
          """);

  private static final Maze ISLAND =
      RandomMazes.drawn(
          """
          +---+---+---+
          |           |
          +   +---+   +
          |   | G     |
          +   +---+   +
          | S         |
          +---+---+---+
          """);

  private static RunResult run(String lines, Maze maze) {
    return Strategies.run("strategy S { " + lines + " }", maze);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "search by frontRight until at start                                     | []",
        "search by frontRight until moves is 4                                   | [EEEW]",
        "search by frontRight until x is 1 search by frontRight until phaseMoves is 2 | [E, EE]",
        "explore by frontRight until x > 9 go to (1, 0)                          | [EEE, WW]",
        "explore by frontRight until at goal repeat 2 times { go to start sprint to goal }"
            + "| [EEE, WWW, EEE, WWW, EEE]",
        "repeat until at goal { search by frontRight until phaseMoves is 1 }     | [E, E, E]",
        "repeat 2 times { repeat 2 times { search by frontRight until phaseMoves is 1 } }"
            + "| [E, E, E, W]",
        "search by lowest visits until visits is 2                               | [EEEW]",
        "search by highest driven until moves is 4                               | [EWEW]",
      })
  void eachPhaseDrivesUntilItsConditionHolds(String lines, String moves) {
    var result = run(lines, CORRIDOR);

    boolean comesToTheGoal = moves.replaceAll("\\W", "").startsWith("EEE");
    assertThat(result.outcome()).isEqualTo(comesToTheGoal ? Outcome.FINISHED : Outcome.MISSED_GOAL);
    assertThat(result.phases().stream().map(PhaseRun::moves).toList()).hasToString(moves);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "search by prefer front until at goal go to start           | NO_WAY         | 0 | 2 | 2",
        "sprint to goal go to start                                 | NO_KNOWN_ROUTE | 0 | 0 | 0",
        "repeat until at goal { go to start }                       | RECURRED       | 0 | 0 | 0",
        "search by leftHand until at goal                           | RECURRED       | 0 | 0 | 16",
        "search by leftHand until at goal and moves > 0             | PAST_LIMIT     | 0 | 0 | 100000",
        "repeat 1000 times { repeat 1000 times { go to start } }    | PAST_LIMIT     | 0 | 0 | 0",
      })
  void aFailureTellsItsCellAndSkipsTheRest(String lines, Ending ending, int x, int y, int moves) {
    var result = run(lines, ISLAND);

    assertThat(result.ending()).isEqualTo(ending);
    assertThat(result.searchMoves()).isBetween(moves - 1, moves);
    if (ending != Ending.RECURRED) {
      assertThat(result.cell()).isEqualTo(new Cell(x, y));
    }
  }

  @Test
  void aLoopEndsAtTheFirstPoseThatRecursWithNothingLearnt() {
    var follower = Strategies.example("wall-follower").newSimulator();
    int loops = 0;
    for (var maze : RandomMazes.solvable(8, 300, 10)) {
      var poses = new ArrayList<List<Object>>();
      var result =
          follower.run(
              maze,
              Faults.NONE,
              (mouse, move) -> {
                if (move.cells() > 0) {
                  poses.add(List.of(mouse.cell(), mouse.heading(), mouse.map().version()));
                }
              });
      if (result.outcome() == Outcome.LOOPING) {
        loops++;
        // A pose is noted with the map of the step before it, so one more round can pass.
        assertThat(new HashSet<>(poses).size()).isGreaterThanOrEqualTo(poses.size() - 1);
        assertThat(result.ending()).isEqualTo(Ending.RECURRED);
      }
    }
    assertThat(loops).isGreaterThan(10);
  }

  @Test
  void countersThatAStrategyReadsKeepItFromSeemingToLoop() {
    var tremaux = Strategies.compile("strategy S { search by lowest driven until at goal }");
    var simulator = tremaux.newSimulator();

    assertThat(RandomMazes.solvable(9, 200, 10))
        .allMatch(maze -> simulator.run(maze).outcome() == Outcome.FINISHED);
    var counted = run("search by leftHand until visits > " + Numbers.MAX_COUNT, CORRIDOR);
    assertThat(counted.ending()).isEqualTo(Ending.RECURRED);
    assertThat(counted.searchMoves()).isBetween(6 * 254, 6 * 257);
  }

  @Test
  void aRunEndsWithNoRouteAsSoonAsTheMapShowsIt() {
    var simulator = Strategies.example("right-hand").newSimulator();
    for (var maze : RandomMazes.any(10, 150, 7)) {
      var result =
          simulator.run(
              maze,
              Faults.NONE,
              (mouse, move) -> {
                var distances =
                    new MapOracle(mouse.inspector().map())
                        .distances(maze.layout().goal(), Passages.POSSIBLE);
                if (move.cells() > 0) {
                  assertThat(distances.get(mouse.cell())).isLessThan(100);
                }
              });
      assertThat(result.outcome())
          .isEqualTo(MazeRoutes.isSolvable(maze) ? Outcome.FINISHED : Outcome.NO_ROUTE);
    }
  }

  @Test
  void aSprintDrivesTheShortestRouteThatWasKnownWhenItBegan() {
    var lines = "explore by random until at goal go to start";
    var searcher = Strategies.compile("strategy S { " + lines + " }").newSimulator();
    var sprinter = Strategies.compile("strategy S { " + lines + " sprint to goal }").newSimulator();
    for (var maze : RandomMazes.solvable(15, 400, 12)) {
      var known = new ArrayList<Cell>();
      searcher.run(
          maze,
          Faults.NONE,
          (mouse, move) -> known.addAll(move.isEnd() ? bestKnownRoute(mouse) : List.of()));
      assertThat(sprinter.run(maze).sprintMoves()).isEqualTo(known.size() - 1);
    }
  }

  private static List<Cell> bestKnownRoute(Mouse mouse) {
    return BestRoute.cells(mouse.inspector().map(), Passages.KNOWN);
  }

  @Test
  void theMouseLooksBehindItsStartAndTurnsRoundToExplore() {
    var maze =
        RandomMazes.drawn(
            """
            +---+---+
            | G   S>|
            +---+---+
            """);
    var moves = new ArrayList<String>();
    Strategies.compile("strategy S { explore by prefer front until at goal }")
        .newSimulator()
        .run(maze, Faults.NONE, (mouse, move) -> moves.add(move.toString()));

    assertThat(moves).containsExactly("right 0", "left 0", "back 0", "front 1", "end");
  }

  @Test
  void theSeedDecidesARandomWalk() {
    var walk = "search by random until moves is 60";
    var simulator = Strategies.compile("strategy S { " + walk + " }").newSimulator();
    var first = simulator.run(ISLAND).search();

    assertThat(simulator.run(ISLAND).search()).isEqualTo(first);
    assertThat(run("seed 1 " + walk, ISLAND).search()).isEqualTo(first);
    assertThat(run("seed 0 " + walk, ISLAND).search()).isNotEqualTo(first).contains("N", "E", "S");
  }

  @Test
  void aMazeBlockReplacesStartAndGoalAndRefusesAnotherSize() {
    var lines = " strategy S { explore by rightHand until at goal }";

    assertThat(
            Strategies.run("maze { start (2, 0) heading west goal (0, 0) }" + lines, CORRIDOR)
                .search())
        .isEqualTo("WW");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Strategies.run("maze { size 16 by 16 }" + lines, CORRIDOR))
        .withMessage("the strategy declares a 16x16 maze, but this one is 4x1");
  }
}
