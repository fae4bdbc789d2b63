package org.micromouse.dsl.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import org.eclipse.xtext.util.CancelIndicator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.Placement;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.testing.Project;

/** The services that load, run and replay. */
class RunServicesTest {
  private static final CancelIndicator NEVER = CancelIndicator.NullImpl;
  private static final String TWO =
      """
      robot own like top {}
      strategy A { explore by leftHand until at goal }
      strategy B for beginner { explore by rightHand until at goal }
      """;

  private static Analysis source(String text) {
    return CheckService.load(Path.of("a.mouse"), file -> text, NEVER);
  }

  private static LoadedStrategy load(String text) throws ServiceException {
    return LoadService.one(source(text), Optional.empty(), RobotChoice.AS_WRITTEN);
  }

  @Test
  void aChosenRobotAndCellSizeReplaceThoseOfEveryStrategy() throws ServiceException {
    assertThat(LoadService.all(source(TWO), Optional.empty(), RobotChoice.AS_WRITTEN))
        .extracting(loaded -> loaded.strategy().robot().name())
        .containsExactly("middling", "beginner");
    var choice = new RobotChoice(Optional.of("own"), OptionalInt.of(100), Optional.empty());
    var maze = MazeFile.of("m", MazeGenerator.generate(5, 5, 1));
    for (var loaded : LoadService.all(source(TWO), Optional.empty(), choice)) {
      var run = RunService.run(loaded, maze, Faults.NONE, NEVER);
      assertThat(run.robot()).isEqualTo("own");
      assertThat(run.score().cellSize()).isEqualTo(100);
    }
  }

  @Test
  void eachMistakeHasItsType() throws ServiceException {
    var unknown = new RobotChoice(Optional.of("fast"), OptionalInt.empty(), Optional.empty());
    assertThatThrownBy(() -> load("strategy A {")).isInstanceOf(SourceException.class);
    assertThatThrownBy(() -> load(TWO))
        .isInstanceOf(RequestException.class)
        .hasMessageContaining("A, B");
    assertThatThrownBy(() -> LoadService.all(source(TWO), Optional.empty(), unknown))
        .isInstanceOf(RequestException.class)
        .hasMessageContaining("no robot called fast");
    assertThatThrownBy(() -> CompareService.sweep("w=1")).isInstanceOf(RequestException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"size 8 by 8", "goal (7, 7)", "start (0, 7) heading east"})
  void aMazeThatDoesNotFitIsRefusedByName(String declared) throws ServiceException {
    var loaded = load("maze { " + declared + " } strategy A { explore by leftHand until at goal }");
    var small = MazeFile.of("small", MazeGenerator.generate(5, 5, 1));
    assertThat(loaded.fits(small.maze().layout())).isFalse();
    assertThat(loaded.fits(Layout.of(8, 8))).isTrue();
    assertThatThrownBy(() -> RunService.run(loaded, small, Faults.NONE, NEVER))
        .isInstanceOf(MazeException.class)
        .hasMessageStartingWith("small: ");
    assertThatThrownBy(() -> ReplayService.replay(loaded, small, Faults.NONE, NEVER))
        .isInstanceOf(MazeException.class)
        .hasMessageStartingWith("small: ");
  }

  @Test
  void runsOnManyMazesCanBeCancelled() throws Exception {
    var strategies = LoadService.all(source(TWO), Optional.empty(), RobotChoice.AS_WRITTEN);
    var mazes = MazeSource.list(Project.EXAMPLES.resolve("mazes"), Placement.NONE);
    assertThatThrownBy(
            () ->
                RunService.runAll(
                    strategies, mazes, Faults.NONE, () -> true, runs -> runs, runs -> {}))
        .isInstanceOf(CancellationException.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "sprint to start",
        "sprint to start sprint to goal sprint to start",
        "go to start sprint to goal by quickest route go to start",
        "repeat 3 times { sprint to start sprint to goal } sprint to goal"
      })
  void aReplayHasTheFiguresOfARunAndFindsItsTimedRun(String ending) throws ServiceException {
    var loaded = load("strategy A { explore by random until at goal " + ending + " }");
    for (int seed = 0; seed < 12; seed++) {
      var maze = MazeFile.of("m", MazeGenerator.generate(7, 6, seed));
      var faults = seed % 2 == 0 ? Faults.NONE : new Faults(0.01, 0.03, seed);
      var run = RunService.run(loaded, maze, faults, NEVER);
      var replayed = ReplayService.replay(loaded, maze, faults, NEVER);
      assertThat(replayed.run().score()).isEqualTo(run.score());
      assertThat(replayed.run().result().search()).isEqualTo(run.result().search());

      var frames = replayed.replay().frames();
      var timed = replayed.replay().timedFrames();
      assertThat(moves(frames.subList(timed.lowerEndpoint(), timed.upperEndpoint())))
          .as("seed %d", seed)
          .isEqualTo(run.result().sprint());
      if (!faults.any() && !timed.isEmpty()) {
        var earlier =
            run.result().phases().stream().takeWhile(phase -> !run.result().isTimedRun(phase));
        assertThat(moves(frames.subList(0, timed.lowerEndpoint())))
            .hasSize(earlier.mapToInt(phase -> phase.moves().length()).sum());
      }
    }
  }

  private static String moves(List<Frame> frames) {
    var moves = new StringBuilder();
    frames.forEach(
        frame ->
            moves.append(
                ("" + frame.heading().turned(frame.turn()).letter()).repeat(frame.cells())));
    return moves.toString();
  }
}
