package org.micromouse.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.micromouse.runtime.engine.map.WallState;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.Recorder;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.SimulatedRobot;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

class SavedMapTest {
  private static final Layout TWO_BY_TWO = Layout.of(2, 2).withGoal(List.of(new Cell(1, 1)));

  /** Version 1, which every release must read: (0,0) is visited, open north and walled east. */
  private static final byte[] VERSION_1 = HexFormat.of().parseHex("4d4d0102020c0b0100012b80dad5");

  private static Mouse mouse(String example, Layout layout) {
    return new Mouse(Strategies.example(example).create(layout));
  }

  private static RunResult run(Mouse mouse, Maze maze) {
    return Recorder.run(mouse, new SimulatedRobot(maze, maze.layout(), Faults.NONE), (m, v) -> {});
  }

  @Test
  void writesAndReadsVersionOne() throws Exception {
    var writer = mouse("flood", TWO_BY_TWO);
    writer.step(Ways.LEFT | Ways.RIGHT);
    var reader = mouse("flood", TWO_BY_TWO);
    reader.restoreMap(VERSION_1);

    assertThat(writer.saveMap()).isEqualTo(VERSION_1);
    assertThat(Heading.ALL.stream().map(side -> reader.map().wallAt(0, 0, side)))
        .containsExactly(WallState.OPEN, WallState.WALL, WallState.WALL, WallState.WALL);
    assertThat(reader.map().visitedCount()).isOne();
  }

  @Test
  void aRestoredMapIsEnoughToSprintAShortestRoute() throws Exception {
    var sprinter = Strategies.compile("strategy S { sprint to goal }");
    for (var maze : RandomMazes.solvable(14, 60, 20)) {
      var searcher = mouse("flood-completion", maze.layout());
      run(searcher, maze);
      var mouse = new Mouse(sprinter.create(maze.layout()));
      mouse.restoreMap(searcher.saveMap());

      assertThat(mouse.saveMap()).isEqualTo(searcher.saveMap());
      assertThat(run(mouse, maze).sprintMoves()).isEqualTo(MazeRoutes.shortest(maze).orElseThrow());
    }
  }

  @Test
  void refusesEveryDamagedOrShortenedMapAndKeepsItsOwn() {
    var mouse = mouse("flood", TWO_BY_TWO);
    mouse.step(Ways.LEFT);
    var before = mouse.saveMap();
    for (int bit = 0; bit < VERSION_1.length * 8; bit++) {
      var damaged = VERSION_1.clone();
      damaged[bit / 8] ^= (byte) (1 << bit % 8);
      var shortened = Arrays.copyOf(VERSION_1, bit / 8);
      assertThatThrownBy(() -> mouse.restoreMap(damaged)).isInstanceOf(SavedMap.Refused.class);
      assertThatThrownBy(() -> mouse.restoreMap(shortened)).isInstanceOf(SavedMap.Refused.class);
    }
    assertThat(mouse.saveMap()).isEqualTo(before);
  }

  @Test
  void refusesAMapOfAnotherSize() {
    assertThatThrownBy(() -> mouse("flood", Layout.CLASSIC).restoreMap(VERSION_1))
        .hasMessage("the saved map is of a 2x2 maze, but this one is 16x16");
  }
}
