package org.micromouse.runtime.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.RandomMazes.drawn;

import org.junit.jupiter.api.Test;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.ContestRules.Breach;
import org.micromouse.runtime.maze.MazeDrawing.Edge;
import org.micromouse.testing.ContestMazes;

/** Routes, contest rules and drawings. */
class MazeAnalysisTest {
  private static final Maze BEND =
      drawn(
          """
          +---+---+
          |       |
          +   +   +
          | S | G |
          +---+---+
          """);

  @Test
  void shortestRoutesOfContestMazesAreAsExpected() {
    for (var entry : ContestMazes.all()) {
      assertThat(MazeRoutes.shortest(entry.maze())).as("%s", entry).isEqualTo(entry.shortest());
      assertThat(MazeRoutes.route(entry.maze()).map(String::length).orElse(-1))
          .isEqualTo(entry.shortest().orElse(-1));
    }
  }

  @Test
  void eachBrokenRuleIsNamed() {
    var maze =
        drawn(
            """
            +---+---+---+---+
            |         G | G |
            +   +   +   +   +
            | S             |
            +---+---+---+---+
            """);
    assertThat(ContestRules.check(maze))
        .extracting(Breach::message)
        .containsExactly(
            "the start has walls on 2 sides, not 3",
            "the goal has 3 entrances, not 1: into (2,1), (3,1)",
            "a wall stands inside the goal, at (2,1)",
            "no wall touches the post south-west of (1,1), (2,1)",
            "a mouse that only follows a wall finds the goal");
    assertThat(ContestRules.check(drawn("+-+-+\n|S|G|\n+-+-+")))
        .extracting(Breach::rule)
        .containsExactly(ContestRules.Rule.NO_ROUTE);
  }

  @Test
  void drawsARouteAndWidensForLabels() {
    var drawing = MazeDrawing.of(BEND).route(Cell.ORIGIN, MazeRoutes.route(BEND).orElseThrow());
    assertThat(drawing.labels(cell -> cell.equals(new Cell(1, 1)) ? "10000" : "").text())
        .isEqualTo(
            """
            +-----+-----+
            |  *  *10000|
            +  *  +  *  +
            |  S  |  G  |
            +-----+-----+
            """);
  }

  @Test
  void drawsUnknownAndVirtualWalls() {
    var drawing =
        MazeDrawing.of(
            Layout.of(2, 2).withGoal(BEND.layout().goal()),
            (x, y, side) -> (side == Heading.NORTH ? x : y) == 0 ? Edge.UNKNOWN : Edge.VIRTUAL);
    assertThat(drawing.text())
        .isEqualTo(
            """
            +---+---+
            |   :   |
            + . +~~~+
            | S . G |
            +---+---+
            """);
  }
}
