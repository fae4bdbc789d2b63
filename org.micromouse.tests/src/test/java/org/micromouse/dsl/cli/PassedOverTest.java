package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.Cli.mouse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** No command lets a folder's file vanish without a word. */
class PassedOverTest {
  private static final String MAZE = "+---+---+\n| S   G |\n+---+---+\n";
  private static final String OTHER_MAZES = "no maze was recognised: a&b.dat, rows.csv.";
  private static final String OTHER_STRATEGIES =
      "without the ending .mouse: bob.txt, " + Path.of("cy/a.zip") + ".";

  @TempDir Path folder;
  private Path mazes;
  private Path strategies;
  private Path strategy;

  @BeforeEach
  void fillFolders() throws IOException {
    mazes = write("mazes/good.txt", MAZE).getParent();
    write("mazes/rows.csv", "9;3\n12;6\n");
    write("mazes/page.md", MAZE);
    write("mazes/a&b.dat", "c6");
    write("mazes/README.md", "Mazes.");
    write("mazes/.git/config", "");
    strategy = write("class/ann.mouse", "strategy S {\n  explore by leftHand until at goal\n}\n");
    strategies = strategy.getParent();
    write("class/bob.txt", "strategy B { explore by rightHand until at goal }");
    write("class/cy/a.zip", "PK");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void theMazeCommandsNameThem() {
    assertThat(mouse("maze", "show", mazes).err()).contains(OTHER_MAZES);
    assertThat(mouse("maze", "check", mazes).err())
        .contains(OTHER_MAZES)
        .containsPattern("Checked 1 maze: .*; 3 files passed over\\.");
  }

  @Test
  void runNamesThemUnderItsTableOrElseOnStandardError() {
    assertThat(mouse("run", strategy, mazes).out()).contains(OTHER_MAZES);
    for (var format : List.of("json", "csv")) {
      var run = mouse("run", strategy, mazes, "--format", format);
      assertThat(run.err()).contains(OTHER_MAZES);
      assertThat(run.out()).doesNotContain("Passed over");
    }
  }

  @Test
  void compareNamesThemInEveryFormat() {
    var table = mouse("compare", strategies, mazes);
    assertThat(table.out()).contains(OTHER_MAZES, OTHER_STRATEGIES);
    assertThat(table.err()).isEmpty();
    for (var format : List.of("json", "csv")) {
      assertThat(mouse("compare", strategies, mazes, "--format", format).err())
          .contains(OTHER_MAZES, OTHER_STRATEGIES);
    }
    assertThat(mouse("compare", strategies, mazes, "--format", "html").out())
        .contains(OTHER_MAZES.replace("&", "&amp;"), OTHER_STRATEGIES);
  }

  @Test
  void aFolderNamedForBothPassesOverOnlyWhatIsNeither() {
    assertThat(mouse("compare", folder, folder).out())
        .containsOnlyOnce("Passed over 4 files")
        .doesNotContain("without the ending", "ann.mouse");
  }

  @Test
  void checkTestAndFormatNameThem() {
    assertThat(mouse("check", strategies).err())
        .contains(OTHER_STRATEGIES, "; 2 files passed over.");
    assertThat(mouse("format", strategies).err()).contains(OTHER_STRATEGIES);
    var test = mouse("test", strategies);
    assertThat(test.err()).contains(OTHER_STRATEGIES);
    assertThat(test.out()).contains("No test blocks found; 2 files passed over.");
  }

  @Test
  void theyAreNamedEvenIfNothingElseIsThere() {
    var only = strategies.resolve("cy");
    assertThat(mouse("check", only).err()).contains(": a.zip.", "There is no .mouse file");
    assertThat(mouse("maze", "check", only).err()).contains(": a.zip.", "There is no maze");
    assertThat(mouse("run", strategy, only).err()).contains(": a.zip.", "There is no maze");
    assertThat(mouse("compare", strategy, only).err()).contains(": a.zip.", "There is no maze");
  }

  @Test
  void manyAreCountedByTheirEndings() throws IOException {
    for (int i = 10; i < 60; i++) {
      write("mazes/z" + i + (i < 50 ? ".png" : ".json"), "?");
    }
    assertThat(mouse("maze", "show", mazes).err())
        .hasLineCount(1)
        .contains("Passed over 52 files", "z15.png and 44 more (34 .png, 10 .json).");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs special rights")
  void linksThatAreNotFollowedAreNamed() throws IOException {
    Files.createSymbolicLink(mazes.resolve("shared"), strategies);
    Files.createSymbolicLink(mazes.resolve("vanished.txt"), folder.resolve("gone"));
    assertThat(mouse("maze", "show", mazes).err())
        .contains("for not being an ordinary file: shared, vanished.txt.");
  }

  @Test
  void aSoundMazeWithTheNameOfADocumentGetsTheTrueReason() throws IOException {
    var named = write("mazes/readme-1.txt", MAZE);
    assertThat(mouse("maze", "show", mazes).err())
        .contains("named like a document (readme*, .md, .rst, .html): page.md, readme-1.txt.")
        .contains(OTHER_MAZES);
    assertThat(mouse("maze", "show", named).status()).isZero();
  }
}
