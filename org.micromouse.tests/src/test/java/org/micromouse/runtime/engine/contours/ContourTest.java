package org.micromouse.runtime.engine.contours;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.runtime.engine.map.MapOracle;
import org.micromouse.runtime.engine.map.MapOracle.State;
import org.micromouse.runtime.engine.map.Region;
import org.micromouse.runtime.engine.routes.Proof;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.testing.RandomMazes;

/** Reveals random mazes piece by piece, and holds the lazy contours to a plain oracle. */
class ContourTest {
  private record Watched(
      Contour contour, Supplier<Collection<Cell>> target, Passages through, int weight) {}

  private final Random random = new Random(11);

  @Test
  void contoursOfSmallMazesMatchTheOracleAsWallsAppearAndAreCorrected() {
    for (var maze : RandomMazes.any(1, 80, 9)) {
      reveal(maze, 12);
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "1,64", "64,1", "16,16", "17,5", "21,21", "33,3", "3,40", "64,9"})
  void contoursOfEveryRowLengthMatchTheOracle(int width, int height) {
    reveal(RandomMazes.walls(random, RandomMazes.layout(random, width, height), 0.3), 4);
  }

  @Test
  void theLongestPossibleRouteOverflowsNothing() {
    var state = new MouseState(Layout.of(64, 64));
    for (int y = 0; y < 63; y++) {
      for (int x = 0; x < 64; x++) {
        if (x != (y % 2 == 0 ? 63 : 0)) {
          state.map().record(state.grid().index(x, y), Heading.NORTH.bit(), Ways.ANY);
        }
      }
    }
    var start = new Region(state.grid()).withCell(0, 0);
    var plain = Contour.following(state.map(), state.pose(), start, Passages.POSSIBLE, 0);
    var weighted = Contour.following(state.map(), state.pose(), start, Passages.POSSIBLE, 200);

    assertThat(plain.valueAt(0, 63)).isEqualTo(4096);
    assertThat(weighted.valueAt(0, 63)).isEqualTo(4096 + 2 * 63 * 200);
  }

  @Test
  void manhattanIsTheDistanceToTheNearestCell() {
    for (var maze : RandomMazes.any(2, 50, 12)) {
      var state = new MouseState(maze.layout());
      var manhattan = new Manhattan(state.pose(), state.goal());
      for (var cell : new MapOracle(state.map()).cells()) {
        state.pose().place(state.grid().index(cell), 0);
        var nearest =
            maze.layout().goal().stream()
                .mapToInt(goal -> Math.abs(goal.x() - cell.x()) + Math.abs(goal.y() - cell.y()))
                .min();
        assertThat(manhattan.here()).isEqualTo(nearest.orElseThrow());
      }
    }
  }

  private void reveal(Maze maze, int rounds) {
    var state = new MouseState(maze.layout());
    var oracle = new MapOracle(state.map());
    var proof = new Proof(state.map(), state.toGoal());
    var watched = watch(state, proof, oracle);
    var cells = oracle.cells();
    for (int round = 0; round < rounds; round++) {
      for (int i = random.nextInt(1 + 4 * cells.size() / rounds); i >= 0; i--) {
        var cell = cells.get(random.nextInt(cells.size()));
        state.pose().place(state.grid().index(cell), random.nextInt(4));
        int walls = state.pose().ways(maze.walls(cell.x(), cell.y()));
        state.sense(random.nextInt(40) == 0 ? random.nextInt(16) : walls);
        // Questions between the walls leave each contour half flooded, as in a run.
        watched.forEach(each -> each.contour.here());
        proof.holds();
      }
      watched.forEach(each -> check(each, state, oracle));
      assertThat(proof.holds()).isEqualTo(oracle.proved());
    }
  }

  private static List<Watched> watch(MouseState state, Proof proof, MapOracle oracle) {
    var watched = new ArrayList<Watched>();
    Supplier<Collection<Cell>> unvisited =
        () ->
            oracle.cells().stream()
                .filter(cell -> !state.map().isVisited(cell.x(), cell.y()))
                .collect(Collectors.toSet());
    for (var through : List.of(Passages.POSSIBLE, Passages.KNOWN)) {
      for (int weight : new int[] {0, 1, 7}) {
        var contour = Contour.following(state.map(), state.pose(), state.goal(), through, weight);
        watched.add(new Watched(contour, state.grid().layout()::goal, through, weight));
      }
    }
    var toUnvisited =
        Contour.following(state.map(), state.pose(), state.map().unvisited(), Passages.KNOWN, 2);
    watched.add(new Watched(toUnvisited, unvisited, Passages.KNOWN, 2));
    var toUndecided =
        Contour.following(state.map(), state.pose(), proof.undecided(), Passages.POSSIBLE, 0);
    watched.add(new Watched(toUndecided, oracle::undecided, Passages.POSSIBLE, 0));
    return watched;
  }

  private void check(Watched each, MouseState state, MapOracle oracle) {
    var expected = oracle.contour(each.target.get(), each.through, each.weight);
    var here = state.grid().cell(state.pose().cell());
    int open = state.pose().ways(state.map().openSides(state.pose().cell()));
    int offered = open & random.nextInt(16);
    int least = Integer.MAX_VALUE;
    int lowest = Ways.NONE;
    for (var side : Ways.sides(offered)) {
      var heading = Heading.of(state.pose().heading()).turned(side);
      int value = expected.get(new State(here.next(heading), heading));
      value = Math.min(Numbers.UNREACHABLE, value + (side.bit() == Ways.FRONT ? 0 : each.weight));
      lowest = value < least ? side.bit() : value == least ? lowest | side.bit() : lowest;
      least = Math.min(least, value);
    }
    assertThat(each.contour.lowest(offered)).isEqualTo(lowest);
    assertThat(each.contour.here())
        .isEqualTo(expected.get(new State(here, Heading.of(state.pose().heading()))));
    if (random.nextBoolean()) {
      var cells = oracle.cells();
      var rows = new int[cells.size()];
      each.contour.writeValues(rows);
      assertThat(
              cells.stream().map(cell -> rows[cell.y() * state.grid().width() + cell.x()]).toList())
          .isEqualTo(cells.stream().map(c -> each.contour.valueAt(c.x(), c.y())).toList());
      assertThat(cells.stream().map(cell -> each.contour.valueAt(cell.x(), cell.y())).toList())
          .isEqualTo(
              cells.stream()
                  .map(cell -> Heading.ALL.stream().mapToInt(h -> expected.get(new State(cell, h))))
                  .map(values -> values.min().orElseThrow())
                  .toList());
    }
  }
}
