package org.micromouse.runtime.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.LongStream;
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
  private static final Robot ROBOT =
      new Robot(200, 500, 1000, 2000, 500, 500, 500, 500, 500, 500, 0);

  private static final String OUT = "explore by leftHand until at goal";
  private static final String OUT_HOME_SPRINT = OUT + " go to start sprint to goal";

  /** 2 m from rest to rest: the time at full speed, and half of each ramp. */
  private static final double CORRIDOR_NEW = 2 / 0.5 + 0.25;

  private static final double CORRIDOR_KNOWN = 2 / 1.0 + 0.5;

  /** Each wheel rolls two thirds of a cell. */
  private static final double TURNING_ROUND = 0.1332 / 0.5 + 0.25;

  /** From rest to the side of the cell, 0.1 m away. */
  private static final double TO_THE_GATE = Math.sqrt(2 * 0.1 / 2);

  private static final double SPRINT_BY_GATES = CORRIDOR_KNOWN - 2 * TO_THE_GATE;

  /** Nine cells at search speed. */
  private static final double SEARCH_BY_GATES = 1.8 / 0.5;

  /** Leaving the start, the robot may briefly pass search speed: 0.1 m peak at 0.570 m/s. */
  private static final double SEARCH_TO_THE_GATE = (2 * Math.sqrt(0.325) - 0.5) / 2;

  private static final double PAUSE = 2;
  private static final double PUT_BACK = 10;

  @Test
  void newCellsAreDrivenAtSearchSpeedAndKnownOnesFaster() {
    var score = score(OUT_HOME_SPRINT, corridor(10));

    double out = CORRIDOR_NEW - (0.25 + 0.0375 / 0.5) + SEARCH_TO_THE_GATE;
    // No move tells what follows the start cell, so its 0.1 m are entered at 0.5 m/s.
    double home = (1.9 / 1.0 + 0.25 + 0.0625) + (0.1 / 0.5 + 0.125);
    double before = out + TURNING_ROUND + home + PAUSE + TURNING_ROUND;
    assertThat(score.searchSeconds()).isCloseTo(before, CLOSE);
    assertThat(score.sprintSeconds().orElseThrow()).isCloseTo(CORRIDOR_KNOWN, CLOSE);
    assertThat(score.fastestRun().orElseThrow()).isCloseTo(SPRINT_BY_GATES, CLOSE);
    assertThat(score.apec().orElseThrow())
        .isCloseTo(SPRINT_BY_GATES + (before + TO_THE_GATE) / 30, CLOSE);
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
    assertThat(score.fastestRun().orElseThrow()).isCloseTo(SEARCH_BY_GATES, CLOSE);
    assertThat(score.runs())
        .singleElement()
        .satisfies(run -> assertThat(run.began()).isCloseTo(SEARCH_TO_THE_GATE, CLOSE));
  }

  @Test
  void aCrashCostsItsRunThePuttingBackAndApecsPenalty() {
    var corner = Maze.builder(Layout.of(6, 6).withGoal(List.of(new Cell(5, 5)))).build();
    var program =
        """
        robot safe like middling { cellSize = 200 searchSpeed = 500 topSpeed = 1000 acceleration = 2000 }
        robot wild like safe { skids = 1000 }
        strategy S for safe in apec {
          explore by frontRight until at goal  go to start
          sprint to goal for wild
          sprint to goal
        }
        """;
    var run = Strategies.run(program, corner);
    var score = Score.of(run, ROBOT);
    var lost = score.runs().get(1);
    var last = score.runs().get(2);

    assertThat(run.finished()).isTrue();
    assertThat(score.runs())
        .extracting(ContestRun::status)
        .containsExactly(
            ContestRun.Status.COUNTED, ContestRun.Status.CRASHED, ContestRun.Status.COUNTED);
    // It drives 1 m to the corner and stays there. Both runs take equally long to the gate.
    assertThat(last.began() - lost.began()).isCloseTo(1 / 1.0 + 0.5 + PUT_BACK, CLOSE);
    double byGates = 2 * (0.9 + 0.25 + 0.0625) + 0.1414 / 0.5 - 2 * TO_THE_GATE;
    assertThat(last.seconds().orElseThrow()).isCloseTo(byGates, CLOSE);
    double first = score.runs().get(0).seconds().orElseThrow() + SEARCH_TO_THE_GATE / 30;
    assertThat(score.contest().orElseThrow())
        .isCloseTo(Math.min(first, byGates + last.began() / 30 + 2), CLOSE);
    assertThat(score.apec()).isEqualTo(score.contest());
  }

  @Test
  void aQuickestRouteIsTimedAtTheSameGates() {
    var score = score(OUT_HOME_SPRINT + " by quickest route", corridor(10));

    assertThat(score.sprintSeconds().orElseThrow()).isCloseTo(CORRIDOR_KNOWN, CLOSE);
    assertThat(score.fastestRun().orElseThrow()).isCloseTo(SPRINT_BY_GATES, CLOSE);
  }

  @Test
  void aSprintThroughTheGoalIsTimedWhereItEntersAtFullSpeed() {
    var score =
        score("explore by leftHand until explored go to start sprint to (0, 20)", corridor(10));

    // 1.9 m from rest, less the first 0.1 m.
    assertThat(score.fastestRun().orElseThrow()).isCloseTo(1.9 / 1.0 + 0.25 - TO_THE_GATE, CLOSE);
  }

  @Test
  void aMouseThatRollsThroughItsStartIsNotTimedWhereItMustPause() {
    var layout =
        Layout.of(1, 9).withStart(new Cell(0, 2), Heading.NORTH).withGoal(List.of(new Cell(0, 8)));
    var lines = "{ explore by leftHand until explored go to (0, 0) sprint to goal }";
    var maze = Maze.builder(layout).build();

    assertThat(Score.of(Strategies.run("strategy S " + lines, maze), ROBOT).runs())
        .last()
        .extracting(ContestRun::status)
        .isEqualTo(ContestRun.Status.NO_PAUSE);
    assertThat(Score.of(Strategies.run("strategy S in ieee " + lines, maze), ROBOT).runs())
        .last()
        .matches(ContestRun::counts);
  }

  @Test
  void apecsRulesAreTheLibrarys() {
    assertThat(Programs.plan("").contest("apec").contest()).isEqualTo(Score.APEC);
  }

  @Test
  void aMouseIsTouchedEvenIfItIsLiftedInItsStartCell() {
    // One pick-up, before the only move.
    var simulator = Strategies.compile("strategy S { " + OUT + " }").newSimulator();
    var run =
        LongStream.range(0, 99)
            .mapToObj(seed -> simulator.run(corridor(1), new Faults(0, 0.3, seed)))
            .filter(each -> each.restarts() == 1)
            .findFirst()
            .orElseThrow();
    var score = Score.of(run, ROBOT);

    // The two gates are one, and the robot reaches it half way, from rest.
    assertThat(score.apec().orElseThrow())
        .isCloseTo((PUT_BACK + SEARCH_TO_THE_GATE) / 30 + 2, CLOSE);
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

    assertThat(fifth.runs()).hasSize(5).allMatch(ContestRun::counts);
    assertThat(fifth.fastestRun()).isEqualTo(fifth.runs().get(4).seconds());
    assertThat(sixth.runs().get(5).status()).isEqualTo(ContestRun.Status.TOO_MANY);
    assertThat(sixth.fastestRun()).isEqualTo(sixth.runs().get(3).seconds());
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
    var crawler = new Robot(500, 50, 50, 1000, 50, 50, 50, 50, 50, 50, 0);

    var nineMinutes = Score.of(run(OUT, corridor(54)), crawler);
    assertThat(nineMinutes.fastestRun()).isPresent();
    assertThat(nineMinutes.apec()).isEmpty();
    var late = Score.of(run(OUT, corridor(61)), crawler);
    assertThat(late.fastestRun()).isEmpty();
    assertThat(late.runs())
        .extracting(ContestRun::status)
        .containsExactly(ContestRun.Status.TOO_LATE);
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
