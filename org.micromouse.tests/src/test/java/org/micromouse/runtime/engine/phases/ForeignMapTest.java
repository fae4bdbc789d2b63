package org.micromouse.runtime.engine.phases;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.runtime.engine.Driver;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.SavedMap;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.Recorder;
import org.micromouse.runtime.sim.SimulatedRobot;
import org.micromouse.testing.Strategies;

/** A restored map may be this maze's, a little wrong, or another maze's. */
class ForeignMapTest {
  private static final int PAIRS = 40;

  private static Mouse withMapOf(String example, Maze maze) throws SavedMap.Refused {
    var mouse = new Mouse(Strategies.example(example).create(Layout.CLASSIC));
    Driver.run(mouse, new WatchedRobot(maze));
    mouse.restoreMap(mouse.saveMap());
    return mouse;
  }

  @ParameterizedTest
  @ValueSource(strings = {"flood", "prover", "racer", "full-search", "flood-completion"})
  void anotherMazesMapIsDroppedAndTheStrategyBeginsAgain(String example) throws SavedMap.Refused {
    int crashes = 0;
    for (int seed = 0; seed < PAIRS; seed++) {
      var maze = MazeGenerator.generate(16, 16, seed);
      var mouse = withMapOf(example, MazeGenerator.generate(16, 16, seed + PAIRS));
      var robot = new WatchedRobot(maze);

      var result = Recorder.run(mouse, robot, (moving, move) -> {});

      assertThat(mouse.hasDiscardedMap()).isTrue();
      assertThat(result.outcome()).isEqualTo(Outcome.FINISHED);
      if (!example.equals("flood") && !example.equals("racer")) {
        assertThat(result.sprintMoves()).isEqualTo(MazeRoutes.shortest(maze).getAsInt());
      }
      crashes += robot.crashes;
    }
    // Only a strategy that sprints before any reading could warn it can crash.
    assertThat(crashes).isLessThanOrEqualTo(example.contains("-") ? PAIRS : 0);
  }

  @Test
  void cellsThatAreReadAgainCountAsVisited() throws SavedMap.Refused {
    var maze = MazeGenerator.generate(16, 16, 1);
    var all = Strategies.compile("strategy All { explore by rightHand until explored }");
    var explorer = new Mouse(all.create(Layout.CLASSIC));
    Driver.run(explorer, new WatchedRobot(maze));
    var flood =
        Strategies.compile(
            "contour c = flood to goal strategy S { search by lowest c until at goal }");
    var mouse = new Mouse(flood.create(Layout.CLASSIC));
    mouse.restoreMap(explorer.saveMap());

    var result = Recorder.run(mouse, new WatchedRobot(maze), (moving, move) -> {});

    assertThat(result.cellsVisited()).isEqualTo(MazeRoutes.shortest(maze).getAsInt() + 1);
  }

  @Test
  void theMazesOwnMapSurvivesMisreadings() throws SavedMap.Refused {
    for (int seed = 0; seed < 5 * PAIRS; seed++) {
      var maze = MazeGenerator.generate(16, 16, seed);
      var mouse = withMapOf("prover", maze);

      Driver.run(mouse, new SimulatedRobot(maze, maze.layout(), new Faults(0.01, 0, seed)));

      assertThat(mouse.hasDiscardedMap()).isFalse();
    }
  }
}
