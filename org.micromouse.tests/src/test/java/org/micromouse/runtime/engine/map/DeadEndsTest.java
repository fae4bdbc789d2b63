package org.micromouse.runtime.engine.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

class DeadEndsTest {
  @ParameterizedTest
  @CsvSource({
    "explore by random until explored, 0",
    "search by random until moves > 40, 0",
    "search by random until moves > 40, 0.03"
  })
  void sealsJustWhatTheOracleDoesAfterEveryStep(String phase, double misreadChance) {
    var simulator =
        Strategies.compile("strategy S { complete dead ends " + phase + " }").newSimulator();
    int[] sealedInAll = {0};
    for (var maze : RandomMazes.solvable(3, 45, 7)) {
      var needed = new ArrayList<>(maze.layout().goal());
      needed.add(maze.layout().start());
      simulator.run(
          maze,
          new Faults(misreadChance, 0, 5),
          (mouse, move) -> {
            if (move.cells() > 0) {
              var oracle = new MapOracle(mouse.inspector().map());
              var sealed =
                  oracle.reachable(mouse.cell(), Set.of()).stream()
                      .filter(cell -> mouse.map().isSealed(cell.x(), cell.y()))
                      .collect(Collectors.toSet());
              assertThat(sealed).isEqualTo(oracle.deadEnds(mouse.cell(), needed));
              sealedInAll[0] += sealed.size();
            }
          });
    }
    assertThat(sealedInAll[0]).isGreaterThan(100);
  }

  @Test
  void neverShutsTheMouseInOrCutsTheShortestRoute() {
    var simulator = Strategies.example("flood-completion").newSimulator();
    for (var maze : RandomMazes.solvable(4, 1500, 14)) {
      var result = simulator.run(maze);
      assertThat(result.outcome()).isEqualTo(Outcome.FINISHED);
      assertThat(result.sprintMoves()).isEqualTo(MazeRoutes.shortest(maze).orElseThrow());
    }
  }

  @Test
  void leavesOpenADeadEndThatTheStrategyNames() {
    var maze =
        RandomMazes.drawn(
            """
            +---+---+---+
            | G   S>    |
            +---+---+---+
            """);
    var program = "strategy S { complete dead ends explore by rightHand until explored %s }";

    assertThat(Strategies.run(program.formatted(""), maze).search()).isEqualTo("W");
    var named = Strategies.run(program.formatted("go to (2, 0)"), maze);
    assertThat(List.of(named.outcome(), named.cell()))
        .containsExactly(Outcome.FINISHED, new Cell(2, 0));
  }
}
