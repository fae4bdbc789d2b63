package org.micromouse.runtime.engine.forecasts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.map.WallState;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.engine.state.SeededRandom;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

class ImaginedMazeTest {
  @Test
  void anImaginedMazeAgreesWithTheMapAndHasARoute() {
    var simulator = Strategies.example("flood").newSimulator();
    var statistics = new WallStatistics(new SeededRandom());
    for (var maze : RandomMazes.solvable(1, 60, 10)) {
      simulator.run(
          maze,
          Faults.NONE,
          (mouse, move) -> {
            assertThat(MazeRoutes.isSolvable(imagined(mouse, statistics))).isTrue();
            assertThat(MazeRoutes.isSolvable(imagined(mouse, (cell, side, context) -> true)))
                .isTrue();
          });
    }
  }

  private static Maze imagined(Mouse mouse, ImaginedMaze.WallModel judge) {
    var map = mouse.inspector().map();
    var imagined = new ImaginedMaze(new MouseState(mouse.layout()).goal());
    imagined.begin(map);
    imagined.draw(judge);
    var maze = Maze.builder(mouse.layout());
    for (int y = 0; y < map.grid().height(); y++) {
      for (int x = 0; x < map.grid().width(); x++) {
        for (var side : Heading.ALL) {
          boolean stands = (imagined.walls(map.grid().index(x, y)) & side.bit()) != 0;
          assertThat(map.wallAt(x, y, side)).isNotEqualTo(stands ? WallState.OPEN : WallState.WALL);
          if (stands) {
            maze.close(x, y, side);
          }
        }
      }
    }
    return maze.build();
  }
}
