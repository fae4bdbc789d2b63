package org.micromouse.runtime.engine.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.runtime.grid.Direction.FRONT;
import static org.micromouse.runtime.grid.Direction.LEFT;
import static org.micromouse.runtime.grid.Direction.RIGHT;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Crossroad;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

/** The textbook's exploring methods, against plain versions of them on random mazes. */
class ExploreTest {
  private static final List<Direction> RIGHT_HAND = List.of(RIGHT, FRONT, LEFT);
  private static final List<Direction> LEFT_HAND = List.of(LEFT, FRONT, RIGHT);
  private static final List<Direction> FRONT_RIGHT = List.of(FRONT, RIGHT, LEFT);
  private static final List<Direction> FRONT_LEFT = List.of(FRONT, LEFT, RIGHT);

  private interface PlainRule extends BiFunction<Cell, Heading, List<Direction>> {}

  @Test
  void rightHand() {
    check(Strategies.example("right-hand"), Crossroad.LATEST, layout -> (c, h) -> RIGHT_HAND);
  }

  @Test
  void leftHand() {
    check(Strategies.example("left-hand"), Crossroad.LATEST, layout -> (c, h) -> LEFT_HAND);
  }

  @Test
  void returningToTheNearestCrossroad() {
    var strategy = "strategy S { explore by frontLeft until at goal returning to nearest }";
    check(Strategies.compile(strategy), Crossroad.NEAREST, layout -> (c, h) -> FRONT_LEFT);
  }

  @Test
  void centre() {
    check(
        Strategies.example("centre"),
        Crossroad.LATEST,
        layout ->
            (cell, heading) -> {
              var inward =
                  List.of(
                      cell.x() < layout.width() / 2 ? Heading.EAST : Heading.WEST,
                      cell.y() < layout.height() / 2 ? Heading.NORTH : Heading.SOUTH);
              return sortedBy(side -> inward.contains(heading.turned(side)) ? 0 : 1);
            });
  }

  /** The course gives the north-east row, and the others are its rotations. */
  @Test
  void centreSplit() {
    var northEast = List.of(LEFT_HAND, RIGHT_HAND, FRONT_RIGHT, FRONT_LEFT);
    check(
        Strategies.example("centre-split"),
        Crossroad.LATEST,
        layout ->
            (cell, heading) -> {
              boolean east = cell.x() >= layout.width() / 2;
              boolean north = cell.y() >= layout.height() / 2;
              int rotation = east ? (north ? 0 : 1) : (north ? 3 : 2);
              return northEast.get((heading.index() - rotation) & 3);
            });
  }

  @Test
  void manhattan() {
    check(
        Strategies.example("manhattan"),
        Crossroad.LATEST,
        layout ->
            (cell, heading) ->
                sortedBy(
                    side -> {
                      var next = cell.next(heading.turned(side));
                      return layout.goal().stream()
                          .map(g -> Math.abs(g.x() - next.x()) + Math.abs(g.y() - next.y()))
                          .min(Comparator.naturalOrder())
                          .orElseThrow();
                    }));
  }

  private static List<Direction> sortedBy(Function<Direction, Integer> cost) {
    return FRONT_RIGHT.stream().sorted(Comparator.comparing(cost)).toList();
  }

  private static void check(
      CompiledStrategy strategy, Crossroad returnTo, Function<Layout, PlainRule> rule) {
    var simulator = strategy.newSimulator();
    for (var maze : RandomMazes.solvable(6, 200, 12)) {
      var result = simulator.run(maze);
      assertThat(result.outcome()).isEqualTo(Outcome.FINISHED);
      assertThat(result.phases().get(0).moves())
          .isEqualTo(new PlainExplorer(maze).explore(rule.apply(maze.layout()), returnTo));
    }
  }
}
