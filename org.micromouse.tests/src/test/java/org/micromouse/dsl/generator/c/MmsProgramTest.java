package org.micromouse.dsl.generator.c;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.FilterReader;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.runtime.backend.mms.Mms;
import org.micromouse.runtime.backend.mms.Mms.Sprints;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.MockMms;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;

/** {@code --main mms} in C. */
class MmsProgramTest {
  private static final GeneratorOptions FOR_MMS =
      new GeneratorOptions(Optional.of(GeneratorOptions.Main.MMS), "");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"flood-completion", "racer"})
  void sendsTheVeryCommandsOfTheJavaBackend(String example)
      throws IOException, InterruptedException {
    var layout = Layout.of(9, 8);
    var program = build(example, layout, "-fsanitize=undefined", "-fno-sanitize-recover=all");
    for (int seed = 0; seed < 8; seed++) {
      var sprints = seed % 2 == 0 ? Sprints.SQUARE : Sprints.DIAGONAL;
      var mms =
          new MockMms(MazeGenerator.generate(layout, seed))
              .resettingAfter(7 + 20 * seed)
              .runningAgain(seed / 4);
      if (seed % 3 == 0) {
        mms.withoutDistances();
      } else if (seed != 5) {
        mms.withNewerCommands();
      }
      var talk = new Talk();
      talk.hold(example, sprints, mms);
      var command =
          sprints == Sprints.SQUARE
              ? new ProcessBuilder(program)
              : new ProcessBuilder(program, "--diagonals");

      var child =
          command
              .redirectInput(Files.writeString(folder.resolve("replies"), talk.replies).toFile())
              .start();

      assertThat(new String(child.getInputStream().readAllBytes(), UTF_8))
          .isEqualTo(talk.commands.toString());
      assertThat(child.waitFor()).isZero();
    }
  }

  @Test
  void solvesAMazeInTheOldestMmsAndEndsWithAWordOtherwise()
      throws IOException, InterruptedException {
    var maze = MazeGenerator.generate(16, 16, 3);
    var log = folder.resolve("log");
    var program = new ProcessBuilder(build("flood", Layout.CLASSIC)).redirectError(log.toFile());
    var simulated = Strategies.example("flood").newSimulator().run(maze);
    var mms = new MockMms(maze).withoutDistances();

    assertThat(mms.run(program)).isZero();
    assertThat(mms.moves()).isEqualTo(simulated.search() + simulated.sprint());
    assertThat(log).content().contains("finished", "Press Reset").doesNotContain("mms has ended");

    var once = new ProcessBuilder(program.command().get(0), "--once").redirectError(log.toFile());
    assertThat(new MockMms(maze).runningAgain(1).run(once)).isZero();
    assertThat(log).content().containsOnlyOnce("finished").doesNotContain("Press Reset");

    assertThat(new MockMms(maze).quittingAfter(5).run(program)).isZero();
    assertThat(log).content().contains("mms has ended the run");

    assertThat(new MockMms(MazeGenerator.generate(8, 9, 1)).run(program)).isEqualTo(2);
    assertThat(log).content().contains("maze { size 8 by 9 }");
  }

  private String build(String example, Layout layout, Object... options)
      throws IOException, InterruptedException {
    var firmware = Firmware.of(Files.readString(Project.example(example)), layout, FOR_MMS, folder);
    var args = new ArrayList<>(List.of(options));
    args.add(firmware.source());
    return firmware.compile("gcc", "algorithm", args.toArray()).toString();
  }

  /** All that the Java backend and mms say to each other. */
  private static final class Talk {
    final StringBuilder commands = new StringBuilder();
    final StringBuilder replies = new StringBuilder();

    void hold(String example, Sprints sprints, MockMms mms) {
      var in =
          new FilterReader(new InputStreamReader(mms.replies(), UTF_8)) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
              int count = super.read(buffer, offset, length);
              replies.append(buffer, offset, Math.max(count, 0));
              return count;
            }
          };
      var out =
          new FilterWriter(new OutputStreamWriter(mms.commands(), UTF_8)) {
            @Override
            public void write(String text, int offset, int length) throws IOException {
              commands.append(text, offset, offset + length);
              super.write(text, offset, length);
            }
          };
      assertThat(
              Mms.run(
                  Strategies.example(example)::create,
                  sprints,
                  Mms.Runs.UNTIL_CANCELLED,
                  in,
                  out,
                  line -> {}))
          .isZero();
    }
  }
}
