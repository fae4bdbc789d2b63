package org.micromouse.runtime.engine.phases;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.ContestRun;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.Preset;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;
import org.micromouse.runtime.sim.Simulator;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Strategies;

/** The words of a contest session, held against what the moves themselves show. */
class SessionTest {
  private static final Maze MAZE = MazeGenerator.generate(Layout.of(8, 8), 3);
  private static final String OUT = "explore by leftHand until at goal ";
  private static final String WILD = "robot wild like top { skids = 1000 }\n";

  @Test
  void whenRunsOneBranchAndEachWhenStandsAlone() {
    var run =
        run(
            OUT
                + "when at start { go to (0, 1) } otherwise when at goal { go to start } otherwise { go to (1, 0) }"
                + "when at start { sprint to goal }");

    assertThat(run.phases())
        .extracting(phase -> phase.phase().text())
        .endsWith("go to start", "sprint to goal")
        .hasSize(3);
  }

  @Test
  void eachDepartureFromTheStartUsesARun() {
    var run = run(OUT + "repeat until runsLeft is 0 { go to start sprint to goal }");
    var runs = Score.of(run, Programs.plan("").robot("middling").robot()).runs();

    assertThat(runs).hasSize(5).allMatch(ContestRun::counts);
  }

  @Test
  void aLostSprintIsOverAndTheNextLineBeginsAtTheStart() {
    var run =
        Strategies.run(
            WILD
                + "strategy S { "
                + OUT
                + "go to start sprint to goal for wild when crashes is 1 and at start { sprint to goal } }",
            MAZE);

    assertThat(run.phases())
        .extracting(PhaseRun::crashed)
        .containsExactly(false, false, true, false);
    assertThat(run.phases().get(3).restarted()).isTrue();
    assertThat(run.timedRun()).contains(run.phases().get(3));
  }

  @Test
  void skidsNeverBecomeWallsAndLostSprintsHaveNoLimit() {
    var run =
        Strategies.run(
            WILD
                + "strategy S { "
                + OUT
                + "go to start repeat 300 times { sprint to goal for wild } sprint to goal }",
            MAZE);

    assertThat(run.finished()).isTrue();
    assertThat(run.sprint()).isEqualTo(run(OUT + "go to start sprint to goal").sprint());
  }

  @Test
  void aRobotSkidsInItsShareOfTheTurns() {
    var program =
        "robot bold like top { skids = 50 } strategy S { "
            + OUT
            + "repeat 1000 times { go to start sprint to goal for bold%s } }";
    for (var route : List.of("", " by quickest route")) {
      var sprints =
          Strategies.run(program.formatted(route), MAZE).phases().stream()
              .filter(PhaseRun::isSprint)
              .toList();
      var whole = sprints.stream().filter(sprint -> !sprint.crashed()).toList();
      var first = whole.get(0);
      int turns =
          first
              .route()
              .map(legs -> legs.legCount() - 1)
              .orElse(first.turns() - (first.headingOf(0) == first.heading() ? 0 : 1));

      assertThat(whole.size() / 1000.0).isCloseTo(Math.pow(0.95, turns), Offset.offset(0.05));
    }
  }

  @Test
  void eachMoveTellsItsRobotAndThePauseAtTheStart() {
    var told = new LinkedHashSet<String>();
    Strategies.compile("strategy S for beginner { " + OUT + "go to start sprint to goal for top }")
        .newSimulator()
        .run(
            MAZE, Faults.NONE, (mouse, move) -> told.add(move.robot().name() + " " + move.pause()));

    assertThat(told).containsExactly("beginner 0", "top 2", "top 0");
  }

  @Test
  void theSimulatorsClockIsTheMotionModels() {
    var robot = Programs.plan("").robot("middling").robot();
    for (int limit = 1; limit < 12; limit++) {
      var run = run("search by rightHand until seconds >= " + limit);

      // No move takes longer than turning round and driving a cell.
      assertThat(Score.of(run, robot).seconds()).isBetween((double) limit, limit + 1.5);
    }
  }

  @Test
  void aSwitchCallsTheMouseHome() {
    var strategy =
        Strategies.compile("strategy S { search by rightHand until switch(2) go to start }");
    var run = new Simulator(strategy::create, new Preset(null, Map.of(1, 0, 2, 5))).run(MAZE);

    assertThat(run.phases().get(0).moves())
        .isEqualTo(run("search by rightHand until seconds >= 5").search());
    assertThat(run.cell()).isEqualTo(MAZE.layout().start());
  }

  @Test
  void turnSumAddsRightTurnsAndSubtractsLeftOnes() {
    for (int sum : new int[] {-1, 3, 4}) {
      var phase =
          run("search by leftHand until turnSum is " + sum + " or moves > 99").phases().get(0);
      int expected = 0;
      var heading = phase.heading();
      for (int move = 0; move < phase.moves().length(); move++) {
        assertThat(expected).isNotEqualTo(sum);
        expected += new int[] {0, 1, 2, -1}[heading.sideOf(phase.headingOf(move)).index()];
        heading = phase.headingOf(move);
      }

      assertThat(expected == sum || phase.moves().length() == 100).isTrue();
    }
  }

  @Test
  void aContourToTheUnvisitedGoalCellsLeadsThroughAllOfThem() {
    var run =
        Strategies.run(
            "contour rest = flood to goal and unvisited strategy S { search by lowest rest until rest is unreachable }",
            MAZE);

    assertThat(run.phases().get(0).cells()).containsAll(MAZE.layout().goal());
    assertThat(MAZE.layout().goal()).contains(run.cell());
  }

  @Test
  void aContourAtTheStartIsTheShortestRouteOnceAllIsKnown() {
    int shortest = MazeRoutes.shortest(MAZE).orElseThrow();
    var run =
        Strategies.run(
            "contour known = flood to goal with unknown walls closed strategy S { explore by leftHand until explored when known(start) is %d { go to start sprint to goal } }"
                .formatted(shortest + 1),
            MAZE);

    assertThat(run.sprintMoves()).isEqualTo(shortest);
  }

  @Test
  void aSearchWhoseTargetIsCutOffByAMisreadingDoubtsItsMap() {
    var strategy =
        Strategies.compile(
                "contour far = flood to (7, 7) strategy S { search by lowest far until at (7, 7) explore by leftHand until at goal }")
            .newSimulator();
    for (int seed = 0; seed < 100; seed++) {
      assertThat(strategy.run(MAZE, new Faults(0.02, 0, seed)).ending())
          .as("seed %d", seed)
          .isEqualTo(Ending.DONE);
    }
  }

  private static RunResult run(String lines) {
    return Strategies.run("strategy S { " + lines + " }", MAZE);
  }
}
