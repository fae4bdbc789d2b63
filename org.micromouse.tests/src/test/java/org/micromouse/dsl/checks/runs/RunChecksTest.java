package org.micromouse.dsl.checks.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;

class RunChecksTest {
  private static final String FOLLOWER = "strategy S { search by leftHand until at goal }";

  @Test
  void everyExampleButTheWallFollowerIsClean() {
    var check = Cli.mouse("check", Project.EXAMPLES, "--format", "json");
    assertThat(check.status()).isZero();
    assertThat(check.out().lines())
        .singleElement()
        .asString()
        .contains("wall-follower.mouse", "\"fails-on-maze\"", "\"maze\":\"+---+---+---+\\n");
  }

  /** In a narrower maze every cell touches the outer wall, and the follower finds it. */
  @Test
  void theWallFollowerCirclesTheSmallestIsland() {
    assertThat(failingMaze(FOLLOWER)).isEqualTo(Maze.builder(Layout.of(3, 3)).build());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "search by lowest manhattan(goal) until at goal",
        "search by highest visits until at goal",
        "search by prefer left, any then random until at goal",
        "search by split { when moves < 4 -> rightHand otherwise -> leftHand } until at goal",
        "explore by leftHand until at goal search by centreSplit until at (5, 5)",
        "repeat until proved { explore by leftHand until at goal go to start }"
      })
  void theMazeIsSmallAndSolvableAndTheStrategyLoopsOnIt(String lines) {
    var text = "strategy S { " + lines + " }";
    var maze = failingMaze(text);
    assertThat(maze.layout().width() * maze.layout().height()).isLessThanOrEqualTo(36);
    assertThat(MazeRoutes.isSolvable(maze)).isTrue();
    assertThat(Strategies.run(text, maze).outcome()).isEqualTo(Outcome.LOOPING);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "strategy S { search by random until at goal }",
        "maze { size 32 by 32 } strategy S { search by random until at goal }",
        "strategy S { search by lowest visits until at goal }",
        "strategy S { search by leftHand until at goal or moves > 3000 }",
        "contour c = flood to (40, 9) strategy S { search by lowest c until at (40, 9) }"
      })
  void aSlowStrategyOrAMazeThatLacksItsCellsIsNoFailure(String text) {
    assertThat(Programs.messages(Programs.analyse(text, Depth.RUNS))).isEmpty();
  }

  @Test
  void theMazeKeepsWhatTheFileDeclares() {
    var declared = "maze { size 12 by 9 start (11, 0) heading west goal (5, 5) }";
    assertThat(failingMaze(declared + FOLLOWER).layout())
        .isEqualTo(new Layout(12, 9, new Cell(11, 0), Heading.WEST, List.of(new Cell(5, 5))));
  }

  @Test
  void aLargeMazeShrinksToItsCore() {
    var large = MazeGenerator.generate(16, 16, 1);
    var simulator = Strategies.compile(FOLLOWER).newSimulator();
    Predicate<Maze> loops =
        maze -> MazeRoutes.isSolvable(maze) && simulator.run(maze).outcome() == Outcome.LOOPING;
    var small = new Shrinker(large, Arena.UNDECLARED, loops).shrink();
    assertThat(small).matches(loops);
    assertThat(small.layout().width() * small.layout().height()).isLessThanOrEqualTo(12);
  }

  @Test
  void aSavedMazeReplaysTheFailureAndOverwritesNothing(@TempDir Path folder) throws IOException {
    var strategy = Project.example("wall-follower");
    var saved = folder.resolve("WallFollower.txt");
    assertThat(Cli.mouse("check", strategy, "--save-mazes", folder).err())
        .contains("mouse run", saved.toString());
    assertThat(Cli.mouse("run", strategy, saved, "--format", "json").out()).contains("\"looping\"");
    assertThat(Cli.mouse("check", strategy, "--save-mazes", folder).status()).isZero();

    Files.writeString(saved, "mine");
    assertThat(Cli.mouse("check", strategy, "--save-mazes", folder).status()).isEqualTo(2);
    assertThat(saved).hasContent("mine");
  }

  @Test
  void stopsWhenCancelled() {
    var plan = Programs.plan(FOLLOWER);
    assertThatThrownBy(() -> RunChecks.check(plan, new Reporter(), () -> true))
        .isInstanceOf(CancellationException.class);
  }

  private static Maze failingMaze(String text) {
    var analysis = Programs.analyse(text, Depth.RUNS);
    assertThat(analysis.diagnostics()).map(Diagnostic::code).containsExactly(Code.FAILS_ON_MAZE);
    return analysis.diagnostics().get(0).failingMaze().orElseThrow().maze();
  }
}
