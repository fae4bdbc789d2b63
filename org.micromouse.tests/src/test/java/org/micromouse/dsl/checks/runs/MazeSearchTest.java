package org.micromouse.dsl.checks.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.testing.AllMazes;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;

class MazeSearchTest {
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
        "repeat until proved { explore by leftHand until at goal go to start } sprint to goal"
      })
  void theMazeIsSmallAndSolvableAndTheStrategyLoopsOnIt(String lines) {
    var text = "strategy S { " + lines + " }";
    var maze = failingMaze(text);
    assertThat(maze.layout().width() * maze.layout().height()).isLessThanOrEqualTo(36);
    assertThat(MazeRoutes.isSolvable(maze)).isTrue();
    assertThat(Strategies.run(text, maze).outcome()).isEqualTo(Outcome.LOOPING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "                                                            | x is 5 and y is 9",
        "maze { size 16 by 16 }                                      | x is 13 and y is 2",
        "maze { size 16 by 16 start (0, 0) goal (7, 7) to (8, 8) }   | x is 15 and y is 15",
        "maze { size 16 by 16 start (0, 0) goal (7, 7) to (8, 8) }   | at (14, 3) and heading is south and ways is 3",
        "                                                            | at (61, 47) and heading is west",
        "                                                            | moves > 700",
        "maze { size 32 by 32 }                                      | moves > 700",
        "                                                            | phaseMoves > 1500",
        "                                                            | width is 23 and height is 11",
      })
  void aRuleThatIsWrongInOneCellOrOnlyLateIsCaught(String declared, String rarely) {
    var text =
        Objects.requireNonNullElse(declared, "")
            + " contour g = flood to goal strategy S { search by split { when "
            + (rarely + " -> highest g otherwise -> lowest g } until at goal }");

    var maze = failingMaze(text);

    assertThat(MazeRoutes.isSolvable(maze)).isTrue();
    assertThat(Strategies.run(text, maze).finished()).isFalse();
  }

  /** Each of the 2^12 mazes of 3x3 gives the run of just one maze that the search tries. */
  @Test
  void decidingWallsLazilyMissesNoMaze() {
    var plan = Programs.plan(Project.example("flood"));
    var strategy = plan.strategies().get(0);
    var layout = Layout.of(3, 3).withGoal(List.of(new Cell(2, 2)));
    var budget = new Budget(() -> false);
    var trials = new Trials(plan, strategy, new Usage(plan, strategy.actions()), budget);
    var simulator = Strategies.example("flood").newSimulator();
    var distinct = new HashSet<List<Object>>();
    for (var maze : AllMazes.solvable(layout)) {
      var run = simulator.run(maze);
      var cells = run.phases().stream().flatMap(phase -> phase.cells().stream());
      distinct.add(
          cells.<Object>map(cell -> List.of(cell, maze.walls(cell.x(), cell.y()))).toList());
    }

    assertThat(new EveryMaze(trials, Claim.SOLVES).firstThatBreaks(layout)).isEmpty();
    assertThat(trials.runs()).isEqualTo(distinct.size());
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
    var small =
        new Shrinker(large, new TrialLayouts(Programs.plan(FOLLOWER), List.of()), loops).shrink();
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
    assertThatThrownBy(
            () ->
                new MazeSearch(plan, plan.strategies().get(0), () -> true)
                    .find(Claim.SOLVES, Optional.empty(), 1L << 40))
        .isInstanceOf(CancellationException.class);
  }

  private static Maze failingMaze(String text) {
    var analysis = Programs.analyse(text, Depth.SOLVES);
    assertThat(analysis.diagnostics()).map(Diagnostic::code).containsExactly(Code.FAILS_ON_MAZE);
    return analysis.diagnostics().get(0).failingMaze().orElseThrow().maze();
  }
}
