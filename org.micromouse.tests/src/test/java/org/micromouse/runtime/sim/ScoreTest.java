package org.micromouse.runtime.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.Setting;
import org.micromouse.testing.Programs;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

/** The expected seconds are worked out by hand, from speeds that make round numbers. */
class ScoreTest {
  private static final Offset<Double> CLOSE = within(0.001);

  /** Cells of 0.2 m; search and corners at 0.5 m/s, reached in 0.25 s and 62.5 mm; top 1 m/s. */
  private static final Robot ROBOT = new Robot(200, 500, 1000, 2000, 500, 500, 500, 500, 500, 500);

  private static final String OUT = "explore by leftHand until at goal";
  private static final String OUT_HOME_SPRINT = OUT + " go to start sprint to goal";

  /** 2 m from rest to rest: the time at full speed, and half of each ramp. */
  private static final double CORRIDOR_NEW = 2 / 0.5 + 0.25;

  private static final double CORRIDOR_KNOWN = 2 / 1.0 + 0.5;

  /** Each wheel rolls two thirds of a cell. */
  private static final double TURNING_ROUND = 0.1332 / 0.5 + 0.25;

  @Test
  void newCellsAreDrivenAtSearchSpeedAndKnownOnesFaster() {
    var score = score(OUT_HOME_SPRINT, corridor(10));

    // Leaving the start, the robot may briefly pass search speed: 0.1 m peak at 0.570 m/s.
    double out = CORRIDOR_NEW - (0.25 + 0.0375 / 0.5) + (2 * Math.sqrt(0.325) - 0.5) / 2;
    double before = out + TURNING_ROUND + CORRIDOR_KNOWN + TURNING_ROUND;
    assertThat(score.searchSeconds()).isCloseTo(before, CLOSE);
    assertThat(score.sprintSeconds().orElseThrow()).isCloseTo(CORRIDOR_KNOWN, CLOSE);
    assertThat(score.fastestRun().orElseThrow()).isCloseTo(CORRIDOR_KNOWN, CLOSE);
    assertThat(score.apec().orElseThrow()).isCloseTo(CORRIDOR_KNOWN + before / 30 - 2, CLOSE);
    // Ten moves of 2 out; home and the sprint are each two turns and a straight of 11.
    assertThat(score.mms().orElseThrow()).isCloseTo(11 + (20 + 13 + 13) / 10.0, CLOSE);
  }

  @Test
  void aCornerIsTakenAtItsOwnSpeed() {
    var corner = Maze.builder(Layout.of(6, 6).withGoal(List.of(new Cell(5, 5)))).build();

    // Each arm of 0.9 m loses 0.25 s to its stop, and 0.0625 s to the corner.
    assertThat(
            score("explore by frontRight until at goal go to start sprint to goal", corner)
                .sprintSeconds()
                .orElseThrow())
        .isCloseTo(2 * (0.9 + 0.25 + 0.0625) + 0.1414 / 0.5, CLOSE);
  }

  @Test
  void theSearchItselfCountsAsARun() {
    var score = score(OUT, corridor(10));

    assertThat(score.sprintSeconds()).isEmpty();
    assertThat(score.fastestRun()).hasValue(score.searchSeconds());
  }

  @Test
  void aTouchedMouseLosesApecsBonus() {
    var simulator = Strategies.compile("strategy S { " + OUT + " }").newSimulator();
    var run = simulator.run(corridor(10), new Faults(0, 0.2, 3));
    var score = Score.of(run, ROBOT);

    double seconds = score.fastestRun().orElseThrow();
    assertThat(run.restarts()).isPositive();
    assertThat(score.apec().orElseThrow())
        .isCloseTo(seconds + (score.searchSeconds() - seconds) / 30, CLOSE);
  }

  @Test
  void aMouseIsTouchedEvenIfItIsLiftedInItsStartCell() {
    // This seed gives one pick-up, before the only move.
    var simulator = Strategies.compile("strategy S { " + OUT + " }").newSimulator();
    var run = simulator.run(corridor(1), new Faults(0, 0.3, 6));
    var score = Score.of(run, ROBOT);

    assertThat(run.restarts()).isOne();
    assertThat(score.apec().orElseThrow()).isCloseTo(score.searchSeconds(), CLOSE);
    assertThat(score.mms().orElseThrow()).isCloseTo((15 + 2) * 1.1, CLOSE);
  }

  @Test
  void aSprintThatIsNotTheTimedRunCountsAsSearch() {
    var score = score(OUT_HOME_SPRINT + " sprint to (0, 5)", corridor(10));

    double without = score(OUT_HOME_SPRINT, corridor(10)).searchSeconds();
    assertThat(score.sprintSeconds().orElseThrow()).isCloseTo(CORRIDOR_KNOWN, CLOSE);
    assertThat(score.searchSeconds()).isCloseTo(without + TURNING_ROUND + 1 / 1.0 + 0.5, CLOSE);
  }

  @Test
  void onlyTheFirstFiveRunsCount() {
    var program =
        """
        strategy S for top {
          explore by leftHand until at goal
          repeat %d times { go to start go to goal }
          go to start
          sprint to goal by quickest route
        }
        """;
    var corner = Maze.builder(Layout.of(6, 6).withGoal(List.of(new Cell(5, 5)))).build();
    var top = Programs.plan(program.formatted(1)).robot("top").robot();

    var fifth = Score.of(Strategies.run(program.formatted(3), corner), top);
    var sixth = Score.of(Strategies.run(program.formatted(4), corner), top);

    assertThat(fifth.fastestRun()).isEqualTo(fifth.sprintSeconds());
    assertThat(sixth.fastestRun().orElseThrow()).isGreaterThan(sixth.sprintSeconds().orElseThrow());
  }

  @Test
  void mmsScoresOnlyItsOwnStartAndGoal() {
    var maze = corridor(10);
    var layout = maze.layout();

    assertThat(score(OUT, maze.withLayout(layout.withGoal(List.of(new Cell(0, 3))))).mms())
        .isEmpty();
    assertThat(score(OUT, maze.withLayout(layout.withStart(new Cell(0, 1), Heading.NORTH))).mms())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"0, 7, 180", "0, 8, 90", "200, 8, 200"})
  void aMazeOfMoreThanSixteenCellsIsHalfSizeUnlessTheRobotSays(int given, int moves, int size) {
    var score =
        Score.of(run(OUT_HOME_SPRINT, corridor(moves)), ROBOT.with(Setting.CELL_SIZE, given));

    assertThat(score.cellSize()).isEqualTo(size);
    assertThat(score.sprintSeconds().orElseThrow()).isCloseTo(moves * size / 1000.0 + 0.5, CLOSE);
  }

  @Test
  void aRunThatEndsTooLateDoesNotCount() {
    var crawler = new Robot(500, 50, 50, 1000, 50, 50, 50, 50, 50, 50);

    var nineMinutes = Score.of(run(OUT, corridor(54)), crawler);
    assertThat(nineMinutes.fastestRun()).isPresent();
    assertThat(nineMinutes.apec()).isEmpty();
    assertThat(Score.of(run(OUT, corridor(61)), crawler).fastestRun()).isEmpty();
  }

  @Test
  void anUnsolvedMazeHasNoScore() {
    var score =
        score(
            OUT_HOME_SPRINT,
            RandomMazes.drawn(
                """
        +---+---+---+
        | S | G     |
        +---+---+---+
        """));

    assertThat(score.fastestRun()).isEmpty();
    assertThat(score.apec()).isEmpty();
    assertThat(score.mms().orElseThrow()).isEqualTo(2000);
  }

  /** Its goal is in the centre, where there is room for that. */
  private static Maze corridor(int moves) {
    var layout = Layout.of(1, Math.min(2 * moves + 1, Layout.MAX_SIDE));
    return Maze.builder(layout.withGoal(List.of(new Cell(0, moves)))).build();
  }

  private static RunResult run(String lines, Maze maze) {
    return Strategies.run("strategy S { " + lines + " }", maze);
  }

  private static Score score(String lines, Maze maze) {
    return Score.of(run(lines, maze), ROBOT);
  }
}
