package org.micromouse.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Faults;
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
  void aCrashRecordsTheWallAndARestartKeepsTheMap() {
    var mouse = mouse("flood");
    mouse.step(SIDES);
    mouse.step(Ways.LEFT);
    mouse.crashed(0);

    assertThat(mouse.ending()).isEqualTo(Ending.HIT_WALL);
    assertThat(mouse.cell()).isEqualTo(new Cell(0, 1));
    mouse.restart();
    assertThat(mouse.cell()).isEqualTo(Cell.ORIGIN);
    assertThat(mouse.ending()).isNull();
    assertThat(mouse.map().wallAt(0, 1, Heading.NORTH)).isEqualTo(WallState.WALL);
    assertThat(mouse.map().wallAt(0, 1, Heading.EAST)).isEqualTo(WallState.OPEN);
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
