package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.Cli.mouse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.testing.Project;

class MazeCommandTest {
  private static final Path CLASSIC = Project.EXAMPLES.resolve("mazes/classic-1.txt");
  private static final Path OFF_CENTRE = Project.EXAMPLES.resolve("mazes/half-size-1.txt");

  /** A practice maze of two cells, drawn in a larger grid. */
  private static final String PRACTICE =
      "+-+-+-+\n|     |\n+ + + +\n|     |\n+-+-+ +\n|   | |\n+-+-+-+";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void showSaysWhenAnAssumedGoalMayBeWhyThereIsNoRoute() throws IOException {
    var file = write("practice.txt", PRACTICE);
    assertThat(mouse("maze", "show", file).out()).contains("3x3, no route", "--goal X,Y");
    assertThat(mouse("maze", "show", file, "--goal", "0,0", "--start", "1,0,west", "--route").out())
        .contains("| G * S<|", "shortest route 1 move");
    assertThat(mouse("maze", "show", file, "--goal=2,0", "--goal=0,2:1,2", "--contour").out())
        .contains("| 1   1   2 |", "| 2   2   2 |", "| S     | 1 |");
  }

  @Test
  void aFolderMayHoldOtherFilesButADamagedMazeIsReported() throws IOException {
    var drawing = Files.readString(CLASSIC);
    write("README.txt", drawing.substring(0, 500));
    write("notes.txt", "Bring batteries.");
    write("times.csv", "1,2,3,4,5,6\n");
    write(".gitkeep", "");
    write("sub folder/good.txt", drawing);
    Files.write(folder.resolve("photo.png"), new byte[2_000_000]);
    assertThat(mouse("maze", "check", folder).err())
        .contains(
            "notes.txt, photo.png, times.csv.",
            "Checked 1 maze: no problems; 3 files passed over.");

    write("cut.txt", drawing.substring(0, 500));
    write("empty.txt", "");
    Files.writeString(folder.resolve("wide.txt"), drawing, StandardCharsets.UTF_16);
    var check = mouse("maze", "check", folder);
    assertThat(check.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(check.out()).containsSubsequence("cut.txt:8:", "empty.txt:1:", "wide.txt:1:");
    assertThat(check.err()).contains("Checked 4 mazes: 3 unreadable");
  }

  @Test
  void aNamedFileOrFolderMustHoldAMaze() throws IOException {
    var notes = write("notes.txt", "Bring batteries.");
    assertThat(mouse("maze", "show", notes).err()).contains("notes.txt:1: no maze found");
    assertThat(mouse("maze", "show", folder).err()).contains("There is no maze in");
    assertThat(mouse("maze", "show", folder.resolve("gone")).err()).contains("gone: no such file");
  }

  @Test
  void brokenContestRulesAreOnlyWarnings() throws IOException {
    var check = mouse("maze", "check", write("practice.txt", PRACTICE));
    assertThat(check.status()).isZero();
    assertThat(check.out()).contains("practice.txt: warning: no route leads");
  }

  @Test
  void convertGoesThroughEveryFormatAndBack() {
    var last = CLASSIC;
    for (var name : new String[] {"a.num", "b.maz", "c.c", "d.map"}) {
      assertThat(mouse("maze", "convert", last, folder.resolve(name)).status()).isZero();
      last = folder.resolve(name);
    }
    assertThat(folder.resolve("b.maz")).hasSize(256);
    assertThat(last).hasSameTextualContentAs(CLASSIC);
  }

  @Test
  void convertLosesNoGoalUnasked() {
    var target = folder.resolve("a.num");
    var refused = mouse("maze", "convert", OFF_CENTRE, target);
    assertThat(refused.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(refused.err()).contains("cannot hold this maze's goal", "--lossy");
    assertThat(target).doesNotExist();
    assertThat(mouse("maze", "convert", OFF_CENTRE, target, "--lossy").err()).contains("warning");
    assertThat(target).exists();
  }

  @Test
  void nothingIsOverwrittenUnasked() throws IOException {
    var mine = write("maze-2.txt", "mine");
    assertThat(mouse("maze", "convert", CLASSIC, mine).err()).contains("--force");
    assertThat(mouse("maze", "generate", "--count=3", "--out", folder).err()).contains("--force");
    assertThat(folder.toFile().list()).containsExactly("maze-2.txt");
    assertThat(mine).hasContent("mine");
    mouse("maze", "generate", "--count=3", "--out", folder, "--force");
    assertThat(mine).hasContent(mouse("maze", "generate", "--seed=2").out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --size=65         | 1 to 64 cells a side
          --size=0x4        | 1 to 64 cells a side
          --size=99999999x99999999 | 1 to 64 cells a side
          --size=big        | --size takes a value like
          --goal=16,0       | the goal (16,0) is outside the 16x16 maze
          --goal=7          | --goal takes a value like
          --start=0,0,up    | --start takes a value like
          --count=2         | needs a folder
          --to=binary       | needs a file
          """)
  void aWrongCallGetsAMessage(String option, String expected) {
    var call = mouse("maze", "generate", option);
    assertThat(call.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(call.err()).contains(expected).hasLineCount(1);
  }

  @Test
  void convertSaysWhatItDropsAndWhatItAssumes() throws IOException {
    assertThat(mouse("maze", "convert", CLASSIC).err()).isEmpty();
    var titled = write("titled.txt", "Club final\n" + Files.readString(CLASSIC));
    assertThat(mouse("maze", "convert", titled).err()).contains("not the other text");
    var unmarked = write("practice.txt", PRACTICE);
    assertThat(mouse("maze", "convert", unmarked).err())
        .contains("marks no goal", "marks no start");
    assertThat(mouse("maze", "convert", unmarked, "--goal=1,0", "--start=0,0").err()).isEmpty();
    assertThat(mouse("maze", "convert", unmarked, "--to=num").err()).isEmpty();
  }
}
