package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.Cli.mouse;
import static org.micromouse.testing.Project.example;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.testing.Cli;

class GenerateCommandTest {
  @TempDir Path out;

  private Cli generate(Path folder, String... more) {
    var words = new ArrayList<Object>();
    Collections.addAll(words, "generate", example("flood"), "--target", "java");
    Collections.addAll(words, "--out", folder);
    Collections.addAll(words, more);
    return mouse(words.toArray());
  }

  @Test
  void writesIntoThePackagesFolderAndReplacesItsOwnOutput() {
    var file = out.resolve("team/mouse/Flood.java");

    assertThat(generate(out, "--package", "team.mouse").out().strip()).isEqualTo(file.toString());
    assertThat(generate(out, "--package", "team.mouse").status()).isZero();
    assertThat(file).content().contains("package team.mouse;", "// flood.mouse:7: lowest toGoal");
  }

  @Test
  void leavesAHandWrittenFileAloneUnlessForced() throws IOException {
    var file = Files.writeString(out.resolve("Flood.java"), "class Flood {}\n");

    assertThat(generate(out).status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(file).hasContent("class Flood {}");
    assertThat(generate(out, "--force").status()).isZero();
    assertThat(file).content().contains("extends Strategy");
  }

  @Test
  void saysWhyItCannotWrite() throws IOException {
    var run = generate(Files.writeString(out.resolve("file"), ""));

    assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(run.err()).contains("Cannot write", "is no folder").hasLineCount(1);
  }

  @Test
  void refusesAPackageNameThatJavaWould() {
    assertThat(generate(out, "--package", "../new").status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(out).isEmptyDirectory();
  }
}
