package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.Project.example;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.testing.Cli;

/** The options --project and --name. */
class GenerateProjectTest {
  private static final String LINES = " { explore by leftHand until at goal }\n";

  @TempDir Path folder;

  private Cli generate(Path source, String... more) {
    var words = new ArrayList<Object>();
    Collections.addAll(words, "generate", source, "--out", folder.resolve("out"));
    Collections.addAll(words, more);
    return Cli.mouse(words.toArray());
  }

  private Path source(String text) throws IOException {
    return Files.writeString(folder.resolve("a.mouse"), text);
  }

  @ParameterizedTest
  @CsvSource({
    "arduino, robot.cpp, out.ino, mouse_loop.h",
    "platformio, src/robot.cpp, platformio.ini, lib/mouse/mouse_loop.h",
    "cmake, robot.c, CMakeLists.txt, mouse/mouse_loop.h"
  })
  void theUsersFilesOutlastAnotherStrategyAndForce(
      String kind, String robot, String other, String loop) throws IOException {
    var out = folder.resolve("out");
    var project = "--project=" + kind;
    assertThat(generate(example("flood"), "--target=c", project).out())
        .contains(out.resolve(robot).toString(), out.resolve(other).toString());
    Files.writeString(out.resolve(robot), "mine");
    Files.writeString(out.resolve(other), "mine too");

    assertThat(generate(example("prover"), "--target=c", project).status()).isZero();
    assertThat(generate(example("prover"), "--target=c", project, "--force").status()).isZero();
    assertThat(generate(example("prover"), "--target=c").status()).isZero();
    assertThat(generate(example("flood"), "--target=c").status()).isZero();

    assertThat(out.resolve(robot)).hasContent("mine");
    assertThat(out.resolve(other)).hasContent("mine too");
    assertThat(out.resolve(loop)).content().contains("#include \"Prover.h\"");
  }

  @Test
  void aChineseNameGetsAReadableOneInPlaceOfItsNumbers() throws IOException {
    var source = source("strategy 中心" + LINES);
    var out = folder.resolve("out");
    generate(source, "--target=c", "--project=arduino");
    assertThat(out.resolve("U4e2du5fc3.c")).exists();

    generate(source, "--target=c", "--project=arduino", "--name=centre");
    generate(source, "--target=java", "--name=Centre");

    assertThat(out.resolve("U4e2du5fc3.c")).doesNotExist();
    assertThat(out.resolve("Centre.h")).content().contains("Centre_step(");
    assertThat(out.resolve("mouse_loop.h")).content().contains("Centre_##name");
    assertThat(out.resolve("Centre.java")).content().contains("class Centre ");
  }

  @Test
  void platformioGetsABoardThatTheStrategyFits() {
    var run = generate(example("racer"), "--target=c", "--project=platformio");

    assertThat(run.err()).contains("It needs a 32-bit chip");
    assertThat(folder.resolve("out/platformio.ini")).content().contains("board = esp32dev");
  }

  @Test
  void saysWhenASketchIsTooLargeForANano() throws IOException {
    var large = source("maze { size 32 by 32 } strategy A" + LINES);

    assertThat(generate(large, "--target=c", "--project=arduino", "--runtime-maze").err())
        .contains("too much for a Nano");
    assertThat(generate(example("flood"), "--target=c", "--project=arduino").err())
        .contains("that is about")
        .doesNotContain("too much");
  }

  @Test
  void flashIsGivenAsAnEstimate() {
    assertThat(generate(example("flood"), "--target=c").err())
        .containsPattern("flash on an ATmega328P is estimated at \\d+00 bytes");
  }

  @Test
  void whatCannotBeIsRefusedAndNothingIsWritten() throws IOException {
    var two = source("strategy A" + LINES + "strategy B" + LINES);
    var flood = example("flood");

    assertThat(generate(two, "--target=c", "--project=cmake").err()).contains("Choose one");
    assertThat(generate(two, "--target=java", "--name=C").err()).contains("Choose one");
    assertThat(generate(flood, "--target=c", "--name=../a").err()).contains("cannot be a name");
    assertThat(generate(flood, "--target=java", "--project=cmake").err()).contains("c only");
    assertThat(generate(example("champion"), "--target=c", "--project=cmake").status()).isNotZero();
    var spaced = folder.resolve("my mouse");
    assertThat(
            Cli.mouse("generate", flood, "--target=c", "--project=arduino", "--out", spaced).err())
        .contains("Arduino refuses the name 'my mouse'");
    assertThat(folder.toFile().list()).containsExactly("a.mouse");
  }
}
