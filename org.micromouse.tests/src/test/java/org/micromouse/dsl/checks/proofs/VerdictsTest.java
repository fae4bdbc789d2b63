package org.micromouse.dsl.checks.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.dsl.diagnostic.Verdict.Answer.FAILS;
import static org.micromouse.dsl.diagnostic.Verdict.Answer.PROVED;

import java.io.IOException;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Preset;
import org.micromouse.runtime.sim.Simulator;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;
import org.micromouse.testing.StudentStrategies;

class VerdictsTest {
  @ParameterizedTest
  @CsvSource({
    "prover, PROVED, PROVED",
    "champion, PROVED, PROVED",
    "racer, PROVED, PROVED",
    "full-search, PROVED, PROVED",
    "flood-completion, PROVED, PROVED",
    "flood, PROVED, FAILS",
    "left-hand, PROVED, FAILS",
    "right-hand, PROVED, FAILS",
    "centre, PROVED, FAILS",
    "centre-split, PROVED, FAILS",
    "manhattan, PROVED, FAILS",
    "wall-follower, FAILS, FAILS"
  })
  void theExamplesGetTheVerdictsOfTheTextbook(
      String example, Verdict.Answer solves, Verdict.Answer shortest) {
    var analysis = Frontend.instance().analyse(Project.example(example), Depth.SHORTEST);

    assertThat(analysis.verdicts()).map(Verdict::answer).containsExactly(solves, shortest);
    analysis.verdicts().forEach(verdict -> requireThatItsMazeReplays(analysis, verdict));
  }

  @Test
  void everyStrategyThatFailsGetsAMazeThatReplays() throws IOException {
    for (var file : Cases.in("fails")) {
      var analysis = Frontend.instance().analyse(file, Depth.SOLVES);

      assertThat(analysis.verdicts())
          .as(file.toString())
          .map(Verdict::answer)
          .containsExactly(FAILS);
      assertThat(analysis.diagnostics()).map(Diagnostic::code).contains(Code.FAILS_ON_MAZE);
      requireThatItsMazeReplays(analysis, analysis.verdicts().get(0));
    }
  }

  @Test
  void noSoundStrategyGetsAnErrorAndNearlyAllAreProved() throws IOException {
    var unproved = new ArrayList<String>();
    for (var file : Cases.in("holds")) {
      var analysis = Frontend.instance().analyse(file, Depth.SOLVES);

      assertThat(analysis.hasErrors()).as(Programs.messages(analysis)).isFalse();
      assertThat(analysis.diagnostics()).map(Diagnostic::code).doesNotContain(Code.OVERFLOW);
      requireThatItsMazeReplays(analysis, analysis.verdicts().get(0));
      if (analysis.verdicts().get(0).answer() != PROVED) {
        unproved.add(file.getFileName().toString());
      }
    }
    // The first two rely on the shape of the goal. The others pile visits up to their cap.
    assertThat(unproved)
        .containsExactlyInAnyOrder(
            "downLe.mouse",
            "explXY.mouse",
            "manh2Visits.mouse",
            "manhVisits.mouse",
            "visitsNoBack.mouse");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "search by prefer d < here(d) until proved go to goal",
        "search by prefer u < here(u) until explored",
        "search by lowest g until at goal search by prefer v < here(v) until at start",
        "search by lowest d until proved search by prefer k < here(k) until k is 1",
        "search by lowest r until at corner or r is unreachable search by lowest g until at goal",
        "search by leftHand until at goal or moves > 700 search by lowest g until at goal",
        "search by split { when phaseMoves < 30 -> random otherwise -> lowest w } until at goal",
        "search by split { when x < 3 -> prefer g < here(g) when x >= 3 -> lowest g } until at goal",
        "repeat until at goal { go to unvisited }",
        "repeat until proved { go to undecided } go to ends go to goal",
        "repeat until proved or moves > 300 { go to start search by lowest g until at goal } explore by centre until at goal",
      })
  void provesWhatIsTrueOfEveryKindOfContourAndLoop(String lines) {
    var analysis =
        Programs.analyse(
            StudentStrategies.DECLARATIONS + "strategy S { " + lines + " }", Depth.SOLVES);

    assertThat(analysis.verdicts())
        .as(Programs.messages(analysis))
        .map(Verdict::answer)
        .containsExactly(PROVED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "start (0, 0)             | search by lowest g until at goal go to (0, 0)",
        "goal (7, 7)              | search by lowest g until at (7, 7)",
        "goal (7, 7) to (8, 8)    | explore by rightHand until x is goalX and y is goalY",
        "start (0, 0) goal (3, 3) | explore by centre until at goal repeat until moves > 99 { go to start go to goal }",
        "start (0, 0) goal (3, 3) | search by leftHand until moves > 9 search by lowest g until at goal",
      })
  void someStrategiesHoldOnlyForWhatTheirFileDeclares(String declared, String lines) {
    var open = "contour g = flood to goal strategy S { " + lines + " }";
    var failing = Programs.analyse(open, Depth.SOLVES);

    assertThat(Programs.analyse("maze { " + declared + " } " + open, Depth.SOLVES).verdicts())
        .map(Verdict::answer)
        .containsExactly(PROVED);
    assertThat(failing.verdicts()).map(Verdict::answer).containsExactly(FAILS);
    requireThatItsMazeReplays(failing, failing.verdicts().get(0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "search by lowest 100 * manhattan(goal) + visits until at goal",
        "explore by leftHand until at goal repeat 1000 times { repeat 1000 times { go to start sprint to goal } }",
        "search by split { when moves < 200000 -> leftHand otherwise -> lowest g } until at goal"
      })
  void whatOnlyACapOrTheLimitOfStepsBreaksIsShownToFail(String lines) {
    var analysis =
        Programs.analyse("contour g = flood to goal strategy S { " + lines + " }", Depth.SOLVES);

    assertThat(analysis.verdicts()).map(Verdict::answer).containsExactly(FAILS);
  }

  @ParameterizedTest
  @CsvSource({
    "24, 3, 1999, FAILS",
    "24, 2, 1999, PROVED",
    "24, 3, 9, PROVED",
    "1, 51, 1999, FAILS"
  })
  void capsOnMovesAreAddedUp(int rounds, int lines, int cap, Verdict.Answer answer) {
    var body = ("search by rightHand until phaseMoves >= " + (cap + 1) + " ").repeat(lines);

    assertThat(inSmallMaze("when switch(1) { repeat " + rounds + " times { " + body + "} }"))
        .isEqualTo(answer);
  }

  @Test
  void theRoundsOfARepeatThatWaitsAreAddedUpToo() {
    var idle = "repeat 24 times { when at goal { go to goal } when at start { go to start } }";
    var oneMove = "search by rightHand until phaseMoves > 0 ";

    assertThat(inSmallMaze("repeat until moves > 1999 { " + oneMove + idle + " }"))
        .isEqualTo(FAILS);
    assertThat(inSmallMaze("repeat until moves > 99 { " + oneMove + idle + " }")).isEqualTo(PROVED);
  }

  private static Verdict.Answer inSmallMaze(String lines) {
    var analysis =
        Programs.analyse(
            "maze { size 3 by 3 start (0, 0) heading north goal (2, 2) }"
                + (" strategy S { explore by rightHand until at goal " + lines + " }"),
            Depth.SOLVES);
    assertThat(analysis.verdicts()).as(Programs.messages(analysis)).hasSize(1);
    return analysis.verdicts().get(0).answer();
  }

  @ParameterizedTest
  @CsvSource({"switch(1), with switch 1 on", "switch(2) and switch(5), with switches 2 and 5 on"})
  void aFailureThatNeedsSwitchesNamesThem(String condition, String words) {
    var analysis =
        Programs.analyse(
            ("strategy S { when " + condition + " { search by rightHand until at goal }")
                + " otherwise { explore by rightHand until at goal } }",
            Depth.SOLVES);

    assertThat(analysis.verdicts().get(0).reason()).contains(words);
    requireThatItsMazeReplays(analysis, analysis.verdicts().get(0));
  }

  @ParameterizedTest
  @CsvSource({
    "search by lowest g until at goal go to start sprint to goal, it never saw that route",
    "search by lowest g until at goal go to start sprint to goal search by lowest d until proved, when the sprint began",
    "search by lowest g until at goal search by lowest d until proved go to start sprint to goal go to start when not explored { sprint to unvisited }, that is `sprint to unvisited`"
  })
  void aLongerSprintGetsItsTrueCause(String lines, String cause) {
    var analysis =
        Programs.analyse(
            "contour g = flood to goal contour d = flood to undecided strategy S { " + lines + " }",
            Depth.SHORTEST);

    assertThat(analysis.verdicts().get(1).reason()).endsWith(cause + ".");
  }

  @ParameterizedTest
  @CsvSource({"for slip, false", "'', true"})
  void aSprintIsNotEmptyAfterOneThatACrashMayEnd(String robot, boolean isEmpty) {
    var analysis =
        Programs.analyse(
            "robot slip like top { skids = 1000 } strategy S { explore by rightHand until at goal"
                + (" go to start sprint to goal " + robot + " sprint to goal }"),
            Depth.SOLVES);

    assertThat(analysis.hasErrors()).as(Programs.messages(analysis)).isFalse();
    assertThat(analysis.diagnostics().stream().anyMatch(it -> it.code() == Code.EMPTY_SPRINT))
        .isEqualTo(isEmpty);
  }

  @Test
  void aProofThatRestsOnCountsSaysSo() {
    var analysis =
        Programs.analyse("strategy S { search by lowest visits until at goal }", Depth.SOLVES);

    assertThat(analysis.verdicts().get(0).reason()).contains("no count reaches its cap of 255");
  }

  @Test
  void aRuleThatPilesVisitsUpToTheirCapIsNotProved() {
    var analysis =
        Programs.analyse(
            "strategy S { search by prefer not back, any then lowest visits until at goal }",
            Depth.SOLVES);

    assertThat(analysis.verdicts().get(0).answer()).isNotEqualTo(Verdict.Answer.PROVED);
  }

  @Test
  void aGapThatNoRunIsSeenToMeetIsNoError() {
    var analysis =
        Programs.analyse(
            "strategy S { search by prefer driven < 255 then lowest driven until at goal }",
            Depth.SOLVES);

    assertThat(analysis.diagnostics()).map(Diagnostic::code).containsExactly(Code.UNDECIDED);
    assertThat(analysis.verdicts().get(0).reason())
        .contains("line 1", "always leaves a way", "mazes");
  }

  /** Through its drawing, as a user would. */
  private static void requireThatItsMazeReplays(Analysis analysis, Verdict verdict) {
    assertThat(verdict.maze().isPresent()).isEqualTo(verdict.answer() == FAILS);
    if (verdict.maze().isPresent()) {
      var maze = RandomMazes.drawn(verdict.maze().get().maze().toString());
      var run =
          new Simulator(
                  Strategies.compile(analysis.text())::create,
                  Preset.ofSwitches(verdict.maze().get().switches()))
              .run(maze);
      int shortest = MazeRoutes.shortest(maze).orElseThrow();
      assertThat(
              !run.finished()
                  || (verdict.claim() == Claim.SHORTEST && run.sprintMoves() > shortest))
          .isTrue();
    }
  }
}
