package org.micromouse.runtime.engine.phases;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.map.WallState;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.motion.Legs;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

/** What a robot that does not stop in each cell is told, and may leave out. */
class RollingTest {
  private static final int SIDES = Ways.LEFT | Ways.RIGHT;
  private static final List<Maze> MAZES = RandomMazes.solvable(15, 60, 12);

  /** A cell that is left in some heading, and whether the robot knew that before reading it. */
  private record Passage(Heading way, boolean isTold) {}

  @ParameterizedTest
  @ValueSource(strings = {"flood", "flood-completion", "prover", "right-hand", "racer"})
  void lookingAheadPassesTheSameCellsAndTellsWhatTheTimeModelCredits(String example) {
    for (var maze : MAZES) {
      assertThat(passages(example, maze, true)).isEqualTo(passages(example, maze, false));
    }
  }

  /** Without looking ahead, what would have been told is the simulator's own flag. */
  private static List<Passage> passages(String example, Maze maze, boolean looksAhead) {
    var mouse = mouse(example, maze.layout());
    var robot = new WatchedRobot(maze);
    mouse.setLooksAhead(looksAhead);
    var passages = new ArrayList<Passage>();
    Direction told = null;
    for (Move move; !(move = mouse.step(robot.readWalls())).isEnd(); robot.drive(move)) {
      if (told != null) {
        assertThat(move.turn()).isEqualTo(told);
      }
      boolean isTold = looksAhead ? told != null : mouse.inspector().wasMoveForeseen();
      for (int cell = 0; cell < move.cells(); cell++) {
        passages.add(new Passage(move.heading(), cell > 0 || isTold));
      }
      told = move.nextTurn();
    }
    return passages;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NNN    | true  | straight 6, STOP
          NNE    | true  | straight 2, SMOOTH_90 right, STOP
          NESS   | false | SMOOTH_180 right, straight 2, STOP
          NEN    | true  | IN_45 right, OUT_45 left, STOP
          NEN    | false | straight 1, SEARCH_90 right, SEARCH_90 left, straight 1, STOP
          NENENE | true  | IN_45 right, diagonal 3, OUT_45 right, STOP
          NESEN  | true  | IN_135 right, OUT_135 left, STOP
          NENWN  | true  | IN_45 right, DIAGONAL_90 left, OUT_45 right, STOP
          """)
  void cornersBecomeTheTurnsOfTheMotionModel(String letters, boolean diagonals, String expected) {
    var ways = letters.chars().mapToObj(letter -> Heading.ofLetter((char) letter)).toList();
    var robot = mouse("flood", Layout.CLASSIC).inspector().robot().robot();

    var legs = Legs.along(new Cell(5, 5), ways, diagonals, new MotionModel(robot, 16, 16));

    assertThat(legs).hasToString(expected);
    assertThat(legs.moves()).isEqualTo(ways);
  }

  @ParameterizedTest
  @CsvSource({"prover,true", "prover,false", "racer,false"})
  void theLegsOfASprintCrossThePassagesOfItsMoves(String example, boolean diagonals) {
    int sprints = 0;
    for (var maze : MAZES) {
      var mouse = mouse(example, maze.layout());
      var robot = new WatchedRobot(maze);
      List<Heading> ofLegs = List.of();
      var ofMoves = new ArrayList<Heading>();
      for (Move move; !(move = mouse.step(robot.readWalls())).isEnd(); robot.drive(move)) {
        if (move.isSprint() && ofMoves.isEmpty()) {
          ofLegs = mouse.legs(diagonals).moves();
          sprints++;
        }
        for (int cell = 0; move.isSprint() && cell < move.cells(); cell++) {
          ofMoves.add(move.heading());
        }
      }
      assertThat(ofLegs).isEqualTo(ofMoves);
    }
    assertThat(sprints).isGreaterThan(MAZES.size() / 2);
  }

  @Test
  void anUnreadSideStaysUnknownAndIsAskedForOnceMore() {
    var mouse = mouse("flood", Layout.CLASSIC);

    assertThat(mouse.step(SIDES, Ways.RIGHT).cells()).isZero();
    assertThat(mouse.step(SIDES, Ways.RIGHT)).hasToString("front 1");

    assertThat(mouse.map().wallAt(0, 0, Heading.EAST)).isEqualTo(WallState.UNKNOWN);
    assertThat(mouse.map().isVisited(0, 0)).isFalse();
  }

  @Test
  void aRobotThatCannotReadItsStartCellDrivesStraightOut() {
    var mouse = mouse("flood", Layout.CLASSIC);
    mouse.step(Ways.NONE, Ways.ANY);

    assertThat(mouse.step(Ways.NONE, Ways.ANY)).hasToString("front 1");
  }

  @Test
  void aCrashForgetsTheWallsOfTheLastStepsAndNoOthers() {
    var mouse = mouse("flood", Layout.CLASSIC);
    mouse.setCellsToForget(2);
    for (int y = 0; y < 4; y++) {
      mouse.step(SIDES);
    }

    mouse.crashed(0);

    assertThat(mouse.ending()).isEqualTo(Ending.HIT_WALL);
    assertThat(List.of(0, 1, 2, 3).stream().map(y -> mouse.map().wallAt(0, y, Heading.EAST)))
        .containsExactly(WallState.WALL, WallState.WALL, WallState.UNKNOWN, WallState.UNKNOWN);
  }

  private static Mouse mouse(String example, Layout layout) {
    return new Mouse(Strategies.example(example).create(layout));
  }
}
