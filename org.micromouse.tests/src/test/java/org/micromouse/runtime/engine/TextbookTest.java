package org.micromouse.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.dsl.compiler.CompiledRules;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.runtime.engine.contours.Contour;
import org.micromouse.runtime.engine.map.Region;
import org.micromouse.runtime.engine.map.WallState;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.testing.Programs;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

/** The course's tables and worked numbers. Its whole methods are in the other engine tests. */
class TextbookTest {
  private static final CompiledRules RULES =
      StrategyCompiler.rules(
          Programs.plan(
              "rule all = rightHand then leftHand then frontRight then frontLeft then centreSplit"));

  private final MouseState state = new MouseState(Layout.CLASSIC);

  @Test
  void aReadingIsRecordedForBothCellsBesideTheWall() {
    state.pose().place(state.grid().index(3, 3), Heading.EAST.index());
    state.sense(Ways.LEFT | Ways.FRONT);
    var map = state.map();

    assertThat(List.of(map.wallAt(3, 3, Heading.NORTH), map.wallAt(3, 4, Heading.SOUTH)))
        .containsOnly(WallState.WALL);
    assertThat(List.of(map.wallAt(3, 3, Heading.EAST), map.wallAt(4, 3, Heading.WEST)))
        .containsOnly(WallState.WALL);
    assertThat(List.of(map.wallAt(3, 3, Heading.SOUTH), map.wallAt(3, 2, Heading.NORTH)))
        .containsOnly(WallState.OPEN);
    assertThat(map.wallAt(3, 2, Heading.EAST)).isEqualTo(WallState.UNKNOWN);
    assertThat(List.of(map.isVisited(3, 3), map.isVisited(3, 2))).containsExactly(true, false);
    // The two views of the cell below, in the course's bits: north 1, east 2, south 4, west 8.
    assertThat(map.openSides(state.grid().index(3, 2))).isEqualTo(0b0001);
    assertThat(map.possibleSides(state.grid().index(3, 2))).isEqualTo(0b1111);
  }

  @ParameterizedTest
  @CsvSource({"0, 1, 2, 3, 3", "1, 1, 2, 3, 4"})
  void aStepAfterATurnCostsTheWeightMore(int weight, int target, int one, int two, int turned) {
    var start = new Region(state.grid()).withCell(0, 0);
    var contour = Contour.following(state.map(), state.pose(), start, Passages.POSSIBLE, weight);
    state.sense(Ways.LEFT | Ways.RIGHT);

    assertThat(
            List.of(
                contour.valueAt(0, 0),
                contour.valueAt(0, 1),
                contour.valueAt(0, 2),
                contour.valueAt(1, 1)))
        .containsExactly(target, one, two, turned);
  }

  @ParameterizedTest
  @CsvSource({
    "rightHand, 0, 4, NORTH, FRONT, RIGHT, RIGHT",
    "rightHand, 2, 0, SOUTH, LEFT, RIGHT, RIGHT",
    "rightHand, 4, 0, EAST, LEFT, FRONT, FRONT",
    "leftHand, 2, 6, NORTH, LEFT, RIGHT, LEFT",
    "leftHand, 1, 8, NORTH, FRONT, RIGHT, FRONT",
    "leftHand, 2, 15, EAST, FRONT, RIGHT, FRONT"
  })
  void handRules(
      String rule,
      int x,
      int y,
      Heading heading,
      Direction one,
      Direction other,
      Direction choice) {
    assertThat(RULES.keeps(rule, Layout.CLASSIC, new Cell(x, y), heading, one.bit() | other.bit()))
        .isEqualTo(choice.bit());
  }

  @ParameterizedTest
  @CsvSource({
    "7, 7, frontRight frontLeft leftHand rightHand",
    "8, 7, frontLeft leftHand rightHand frontRight",
    "7, 8, rightHand frontRight frontLeft leftHand",
    "8, 8, leftHand rightHand frontRight frontLeft"
  })
  void centreSplitTable(int x, int y, String row) {
    var cell = new Cell(x, y);
    for (var heading : Heading.ALL) {
      var entry = row.split(" ")[heading.index()];
      for (int offered = 1; offered <= Ways.ANY; offered++) {
        assertThat(RULES.keeps("centreSplit", Layout.CLASSIC, cell, heading, offered))
            .isEqualTo(RULES.keeps(entry, Layout.CLASSIC, cell, heading, offered));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 10, FRONT", "3, 10, RIGHT", "2, 11, LEFT", "3, 11, BACK"})
  void theQuadrantsCanMeetInAGoalOffTheCentre(int x, int y, Direction choice) {
    var rules =
        StrategyCompiler.rules(
            Programs.plan(
                """
                rule parts = split by quadrant around goal {
                  southwest -> (prefer front)
                  southeast -> (prefer right)
                  northwest -> (prefer left)
                  northeast -> (prefer back)
                }
                """));
    var layout = Layout.CLASSIC.withGoal(Layout.box(new Cell(2, 10), new Cell(3, 11)));

    assertThat(rules.keeps("parts", layout, new Cell(x, y), Heading.NORTH, Ways.ANY))
        .isEqualTo(choice.bit());
  }

  @Test
  void aRouteIsMergedStraightsWithTheirCrossingsCounted() {
    var maze =
        RandomMazes.drawn(
            """
            +---+---+---+---+---+
            |   |   |   |   | G |
            +   +   +   +---+   +
            |                   |
            +   +   +   +---+---+
            | S |   |   |   |   |
            +---+---+---+---+---+
            """);
    var sprint = new ArrayList<String>();
    Strategies.example("full-search")
        .newSimulator()
        .run(
            maze,
            Faults.NONE,
            (mouse, move) -> {
              if (move.isSprint()) {
                sprint.add(move + " over " + move.crossings());
              }
            });

    assertThat(sprint).containsExactly("back 1 over 0", "right 4 over 2", "left 1 over 0");
  }

  @Test
  void aRouteGoesStraightOnWhereThatIsAsGood() {
    var open =
        RandomMazes.drawn(
            """
            +---+---+---+
            |         G |
            +   +   +   +
            |           |
            +   +   +   +
            | S>        |
            +---+---+---+
            """);
    var program = "strategy S { explore by leftHand until explored go to start sprint to goal }";

    assertThat(Strategies.run(program, open).sprint()).isIn("EENN", "NNEE");
  }

  @Test
  void theFirstRouteThatTheFloodFindsNeedNotBeTheShortest() {
    var flood = Strategies.example("flood").newSimulator();
    var full = Strategies.example("full-search").newSimulator();

    assertThat(RandomMazes.solvable(7, 300, 16))
        .allMatch(maze -> flood.run(maze).sprintMoves() >= full.run(maze).sprintMoves())
        .anyMatch(maze -> flood.run(maze).sprintMoves() > full.run(maze).sprintMoves());
  }
}
