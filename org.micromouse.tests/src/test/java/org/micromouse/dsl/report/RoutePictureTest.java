package org.micromouse.dsl.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.testing.Programs;
import org.micromouse.testing.RandomMazes;

class RoutePictureTest {
  private static String picture(String drawing) {
    var plan =
        Programs.plan(
            "strategy S { explore by rightHand until at goal go to start sprint to goal }");
    var maze = RandomMazes.drawn(drawing);
    var run = StrategyCompiler.compile(plan, plan.strategies().get(0)).newSimulator().run(maze);
    return RoutePicture.svg(maze, run, "title");
  }

  @Test
  void drawsWallsTrailAndSprintInCellUnits() {
    assertThat(picture("+-+-+\n|   |\n+ + +\n|S|G|\n+-+-+"))
        .contains("d=\"M0 0h2M0 0v2M1 0v1M2 0v1M1 2h-1M2 1v1h-1\"")
        .contains("d=\"M0.5 0.5v1M0.5 1.5h1M1.5 0.5v1\"")
        .contains("d=\"M0.5 0.5 0.5 1.5 1.5 1.5 1.5 0.5\"");
  }

  @Test
  void crossesTheCellOfAFailure() {
    assertThat(picture("+-+-+-+\n|S  |G|\n+-+-+-+")).contains("M1.5 0.5m-.3-.3l.6.6");
  }
}
