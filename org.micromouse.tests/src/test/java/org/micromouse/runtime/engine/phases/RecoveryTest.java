package org.micromouse.runtime.engine.phases;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.map.WallState;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.Recorder;
import org.micromouse.runtime.sim.SprintProof;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

/** Real mice misread walls, crash and are picked up. */
class RecoveryTest {
  private static final Layout TWO_BY_THREE = Layout.of(2, 3).withGoal(List.of(new Cell(0, 2)));
  private static final int SIDES = Ways.LEFT | Ways.RIGHT;

  private static Mouse mouse(String example) {
    return new Mouse(Strategies.example(example).create(TWO_BY_THREE));
  }

  @Test
  void aContradictingReadingCorrectsTheMapAndReopensVirtualWalls() {
    var mouse = mouse("flood-completion");
    mouse.step(SIDES);
    assertThat(mouse.map().wallAt(1, 0, Heading.NORTH)).isEqualTo(WallState.VIRTUAL);

    mouse.pickedUp();
    mouse.restart();
    mouse.step(Ways.LEFT);

    assertThat(mouse.map().wallAt(0, 0, Heading.EAST)).isEqualTo(WallState.OPEN);
    assertThat(mouse.map().wallAt(1, 0, Heading.NORTH)).isEqualTo(WallState.UNKNOWN);
  }

  @Test
  void anOuterWallStandsWhateverIsRead() {
    var mouse = mouse("left-hand");

    assertThat(mouse.step(Ways.NONE)).hasToString("front 1");
    assertThat(mouse.map().wallAt(0, 0, Heading.WEST)).isEqualTo(WallState.WALL);
  }

  @Test
  void aGoalThatSeemsWalledOffIsDoubtedOnlyIfReadingsMayErr() {
    var sure = mouse("flood");
    var unsure = mouse("flood");
    unsure.setReadingsMayErr(true);

    assertThat(sure.step(SIDES | Ways.FRONT).isEnd()).isTrue();
    assertThat(sure.ending()).isEqualTo(Ending.GOAL_WALLED_OFF);
    assertThat(unsure.step(SIDES | Ways.FRONT)).hasToString("front 0");
    assertThat(unsure.step(SIDES)).hasToString("front 1");
  }

  @Test
  void aCrashLeavesTheMapAsItIsUntilAReadingSaysOtherwise() {
    var mouse = mouse("flood");
    mouse.step(SIDES);
    mouse.step(Ways.LEFT);
    var before = mouse.saveMap();
    mouse.crashed(0);

    assertThat(mouse.ending()).isEqualTo(Ending.HIT_WALL);
    assertThat(mouse.cell()).isEqualTo(new Cell(0, 1));
    assertThat(mouse.saveMap()).isEqualTo(before);
    mouse.restart();
    assertThat(mouse.cell()).isEqualTo(Cell.ORIGIN);
    assertThat(mouse.ending()).isNull();
    mouse.step(SIDES);
    assertThat(mouse.step(Ways.LEFT | Ways.FRONT)).hasToString("right 1");
    assertThat(mouse.map().wallAt(0, 1, Heading.NORTH)).isEqualTo(WallState.WALL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"prover", "racer", "full-search"})
  void afterASkidAnywhereInASprintTheNextTryIsAsGoodAsTheFirst(String example) {
    var maze = MazeGenerator.generate(12, 12, 5);
    var strategy = Strategies.example(example);
    var clean = strategy.newSimulator().run(maze);
    for (int point = 0; point < clean.sprintMoves(); point++) {
      var mouse = new Mouse(strategy.create(maze.layout()));
      var robot = new WatchedRobot(maze).skiddingAfter(point);

      var result = Recorder.run(mouse, robot, (moving, move) -> {});

      assertThat(result.restarts()).isOne();
      assertThat(result.sprintMoves()).isEqualTo(clean.sprintMoves());
      assertThat(result.proof()).isEqualTo(clean.proof()).isNotEqualTo(SprintProof.NONE);
      assertThat(result.timedRun().orElseThrow().careful().isEmpty()).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"flood", "right-hand", "racer"})
  void aMoveAtSprintSpeedLiesOnARouteThatWasReadAsOpen(String example) {
    var simulator = Strategies.example(example).newSimulator();
    int seed = 0;
    int carefulSprints = 0;
    for (var maze : RandomMazes.solvable(14, 400, 9)) {
      var result =
          simulator.run(maze, new Faults(0.05, 0, ++seed), RecoveryTest::requireKnownRoute);
      carefulSprints += result.phases().stream().anyMatch(it -> !it.careful().isEmpty()) ? 1 : 0;
    }
    assertThat(carefulSprints).isPositive();
  }

  /** Follows the map's open passages from the end of the move, and must come to the goal. */
  private static void requireKnownRoute(Mouse mouse, Move move) {
    var reached = new ArrayList<>(List.of(mouse.cell()));
    for (int i = 0; move.isSprint() && i < reached.size(); i++) {
      var cell = reached.get(i);
      for (var side : Heading.ALL) {
        if (mouse.map().wallAt(cell.x(), cell.y(), side) == WallState.OPEN
            && !reached.contains(cell.next(side))) {
          reached.add(cell.next(side));
        }
      }
    }
    if (move.isSprint()) {
      assertThat(reached).containsAnyElementsOf(mouse.layout().goal());
    }
  }

  @Test
  void aWallThatWasMisreadBehindTheStartIsLookedAtAfterACrash() {
    var layout =
        Layout.of(2, 2).withStart(new Cell(0, 1), Heading.NORTH).withGoal(List.of(Cell.ORIGIN));
    var maze = Maze.builder(layout).close(0, 0, Heading.NORTH).build();
    var robot = new WatchedRobot(maze).misreading(1, Ways.RIGHT);

    var result =
        Recorder.run(new Mouse(Strategies.example("flood").create(layout)), robot, (m, move) -> {});

    assertThat(result.outcome()).isEqualTo(Outcome.FINISHED);
    assertThat(result.restarts()).isOne();
    assertThat(result.sprint()).isEqualTo("ESW");
  }

  @Test
  void theThirdCrashInOneCellShowsAWallThatTheSensorsMiss() {
    var mouse = mouse("flood");
    mouse.setReadingsMayErr(true);
    for (int crash = 1; crash <= 3; crash++) {
      assertThat(mouse.map().wallAt(0, 1, Heading.NORTH)).isNotEqualTo(WallState.WALL);
      mouse.step(SIDES);
      mouse.step(Ways.LEFT);
      mouse.crashed(0);
      mouse.restart();
    }

    assertThat(mouse.map().wallAt(0, 1, Heading.NORTH)).isEqualTo(WallState.WALL);
  }

  @Test
  void aLongCorridorIsFinishedThoughEachMisreadingCutsItOff() {
    var snake = Maze.builder(Layout.CLASSIC.withGoal(List.of(new Cell(15, 0))));
    for (int x = 0; x < 15; x++) {
      for (int y = 0; y < 16; y++) {
        snake.close(x, y, Heading.EAST);
      }
      snake.open(x, x % 2 == 0 ? 15 : 0, Heading.EAST);
    }
    var simulator = Strategies.example("flood").newSimulator();
    for (int seed = 0; seed < 30; seed++) {
      assertThat(simulator.run(snake.build(), new Faults(0.01, 0, seed)).outcome())
          .isEqualTo(Outcome.FINISHED);
    }
  }

  @Test
  void aMouseThatMayHaveMisreadGivesUpRatherThanSayThatThereIsNoRoute() {
    var walledOff = Maze.builder(TWO_BY_THREE).close(0, 2, Heading.EAST).close(0, 2, Heading.SOUTH);
    var simulator = Strategies.example("flood").newSimulator();

    assertThat(simulator.run(walledOff.build()).outcome()).isEqualTo(Outcome.NO_ROUTE);
    assertThat(simulator.run(walledOff.build(), new Faults(1e-9, 0, 1)).outcome())
        .isEqualTo(Outcome.GAVE_UP);
  }

  @Test
  void aCrashCannotLieBeyondTheEndOfItsMove() {
    var mouse = mouse("flood");
    mouse.step(SIDES);
    mouse.crashed(200);

    assertThat(mouse.cell()).isEqualTo(new Cell(0, 1));
  }

  @Test
  void floodReachesTheGoalOfContestMazesWithOneReadingInAHundredWrong() {
    var simulator = Strategies.example("flood").newSimulator();
    int runs = 0;
    int reached = 0;
    int restarts = 0;
    for (var entry : ContestMazes.solvable()) {
      for (int seed = 0; seed < 10; seed++) {
        var result = simulator.run(entry.maze(), new Faults(0.01, 0, ++runs));
        reached += result.reachedGoal() ? 1 : 0;
        restarts += result.restarts();
      }
    }
    assertThat(reached).isGreaterThanOrEqualTo(runs * 99 / 100);
    assertThat(restarts).isPositive();
  }

  @ParameterizedTest
  @ValueSource(strings = {"flood", "right-hand", "flood-completion"})
  void beingPickedUpDelaysARunButDoesNotSpoilIt(String example) {
    var simulator = Strategies.example(example).newSimulator();
    int seed = 0;
    for (var maze : RandomMazes.solvable(12, 200, 10)) {
      var result = simulator.run(maze, new Faults(0, 0.03, ++seed));
      assertThat(result.outcome()).isEqualTo(Outcome.FINISHED);
      assertThat(result.cell()).isIn(maze.layout().goal());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"flood", "right-hand", "flood-completion", "wall-follower"})
  void everyRunEndsHoweverBadTheSensorsAndNeverClaimsAGoalOutOfReach(String example) {
    var simulator = Strategies.example(example).newSimulator();
    int seed = 0;
    for (var maze : RandomMazes.any(13, 300, 10)) {
      var result = simulator.run(maze, new Faults(seed % 5 * 0.12, 0.01, ++seed));
      if (!MazeRoutes.isSolvable(maze)) {
        assertThat(result.reachedGoal()).isFalse();
        assertThat(result.outcome()).isNotEqualTo(Outcome.FINISHED);
      }
    }
  }
}
