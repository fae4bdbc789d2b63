package org.micromouse.dsl.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.runtime.motion.Setting;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;

class RobotLoweringTest {
  private static final String LINES = " { explore by leftHand until at goal }";

  @Test
  void aStrategyWithoutARobotIsForMiddling() {
    var plan = Programs.plan("strategy S" + LINES);

    assertThat(plan.robots()).containsOnlyKeys("beginner", "middling", "top");
    assertThat(plan.strategies().get(0).robot()).isEqualTo(plan.robot("middling"));
  }

  @Test
  void aRobotTakesWhatItLacksFromTheOneThatItIsLike() {
    var plan =
        Programs.plan(
            "strategy S for small"
                + LINES
                + " robot small like fast { cellSize = side / 2 } robot fast like top { topSpeed = 5000 } const side = 180");

    var robot = plan.strategies().get(0).robot().robot();
    assertThat(robot.get(Setting.CELL_SIZE)).isEqualTo(90);
    assertThat(robot.get(Setting.TOP_SPEED)).isEqualTo(5000);
    assertThat(robot.get(Setting.TURN_45))
        .isEqualTo(plan.robot("top").robot().get(Setting.TURN_45));
  }

  @Test
  void anImportedRobotCanBeNamedThoughNothingUsesIt(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("club.mouse"), "robot ours like beginner { topSpeed = 800 }");
    var file =
        Files.writeString(folder.resolve("s.mouse"), "import \"club.mouse\" strategy S" + LINES);

    assertThat(Programs.plan(file).robot("ours").robot().get(Setting.TOP_SPEED)).isEqualTo(800);
  }

  @Test
  void anUnknownRobotOnTheCommandLineListsTheKnownOnes() {
    var run = Cli.mouse("mms", Project.example("racer"), "--robot", "turbo");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("no robot called turbo", "beginner, middling, top");
  }
}
