package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.Cli.mouse;
import static org.micromouse.testing.Project.example;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;

class RunCommandTest {
  private static final String FORK =
      """
      +---+---+---+
      |       | G |
      +   +   +   +
      | S |       |
      +---+---+---+
      """;

  private static final String WALLED_OFF =
      """
      +---+---+---+
      |   |   |   |
      +---+---+---+
      """;

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static List<JsonObject> objects(Cli run) {
    return run.out().lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }

  @Test
  void drawsOneMazeWithItsSprint() throws IOException {
    var run = mouse("run", example("flood"), write("fork.txt", FORK));

    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(run.out())
        .startsWith(
            """
            +---+---+---+
            | * * * | G |
            + * + * + * +
            | S | * * * |
            +---+---+---+
            """)
        .contains("fork.txt: finished", "search  10 moves", "sprint  5 moves", "proved shortest");
  }

  @Test
  void showsWhichRuleDecidedEachStepAndTheContourNumbers() throws IOException {
    var run = mouse("run", example("flood"), write("fork.txt", FORK), "--steps", "--contours");

    assertThat(run.out())
        .contains("search by lowest toGoal until at goal  [flood.mouse:7]")
        .containsPattern("2  \\(0,1\\) +north +right, by lowest toGoal  \\[flood.mouse:7]")
        .contains("not back: lowest toGoal: 4 against 2")
        .contains("| 5   4 | 1 |", "| 6 | 3   2 |");
  }

  @Test
  void jsonHasALineForEachMazeInOrderAndABadOneStopsNoOther() throws IOException {
    var run =
        mouse(
            "run",
            example("right-hand"),
            write("z.txt", FORK),
            write("cut.txt", FORK.substring(0, 40)),
            write("shut.txt", WALLED_OFF),
            "--format",
            "json");
    var lines = objects(run);

    assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(run.err()).contains("cut.txt:3: ");
    assertThat(lines)
        .extracting(line -> line.get("outcome").getAsString())
        .containsExactly("finished", "unreadable", "no-route");
    assertThat(lines.get(0).get("maze").getAsString()).endsWith("z.txt");
    assertThat(lines.get(0).get("strategy").getAsString()).isEqualTo("RightHand");
    assertThat(lines.get(0).get("search").getAsString()).isEqualTo("NESENSWNWS");
    assertThat(lines.get(0).get("sprint").getAsString()).isEqualTo("NESEN");
    assertThat(lines.get(0).getAsJsonArray("phases").asList())
        .extracting(phase -> phase.getAsJsonObject().get("moves").getAsString())
        .containsExactly("NESEN", "SWNWS", "NESEN");
    assertThat(lines.get(2).get("reason").getAsString()).contains("marks no goal", "--goal");
  }

  @Test
  void aFolderGivesATableInNameOrderWithASummary() throws IOException {
    var names = IntStream.range(100, 700).mapToObj(number -> number + ".txt").toList();
    for (var name : names) {
      write(name, name.equals("333.txt") ? WALLED_OFF : FORK);
    }
    write("README.md", "Our mazes.");
    var run = mouse("run", example("flood"), folder);

    assertThat(run.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(run.out().lines().skip(1).limit(600).map(row -> row.split("  ")[0]))
        .containsExactlyElementsOf(names.stream().map(name -> "" + folder.resolve(name)).toList());
    assertThat(run.out())
        .contains(
            "Flood on 600 mazes: 599 finished, 1 no-route. Finished runs average 10.0 search");
  }

  @Test
  void aSprintOfNothingIsNeitherDrawnNorAveraged() throws IOException {
    var maze = write("fork.txt", FORK);
    var never = "strategy S { explore by leftHand until at goal }";
    var forgot = write("forgot.mouse", never.replace("}", "sprint to goal }"));

    assertThat(mouse("run", forgot, maze).out()).contains("| S | * * * |");
    assertThat(mouse("run", write("never.mouse", never), maze, maze).out())
        .contains("average 5.0 search moves.");
  }

  @Test
  void stopsOnceNobodyReadsTheResults() throws IOException {
    write("a.txt", FORK);
    write("b.txt", FORK.substring(0, 40));
    var closed = new PrintWriter(new StringWriter());
    closed.close();
    var err = new StringWriter();

    assertThat(Main.run(closed, new PrintWriter(err), "run", "" + example("flood"), "" + folder))
        .as("the damaged maze is never reached")
        .isZero();
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void csvQuotesWhatNeedsIt() throws IOException {
    var run = mouse("run", example("flood"), write("a,b.txt", FORK), "--format", "csv");

    assertThat(run.out().lines())
        .satisfiesExactly(
            header -> assertThat(header).startsWith("maze,strategy,outcome,"),
            row -> assertThat(row).contains("a,b.txt\",Flood,finished,").contains(",NESEN,"));
  }

  @Test
  void startAndGoalCanBeGivenUnlessTheFileDeclaresThem() throws IOException {
    var maze = write("fork.txt", FORK);
    var declaring =
        write("d.mouse", "maze { goal (1, 0) } strategy D { explore by leftHand until at goal }");

    assertThat(objects(mouse("run", example("flood"), maze, "--goal", "0,1", "--format=json")))
        .extracting(line -> line.get("sprint").getAsString())
        .containsExactly("N");
    assertThat(mouse("run", declaring, maze, "--goal", "0,1"))
        .extracting(Cli::status, Cli::out)
        .containsExactly(ExitStatus.BAD_INPUT, "");
  }

  @Test
  void aMazeOfAnotherSizeThanDeclaredIsRefusedByName() throws IOException {
    var strategy =
        write("s.mouse", "maze { size 4 by 4 } strategy S { explore by leftHand until at goal }");
    var run = mouse("run", strategy, write("fork.txt", FORK));

    assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(run.err())
        .contains("fork.txt: the strategy declares a 4x4 maze, but this one is 3x2");
  }

  @Test
  void aFileWithErrorsIsNotRun() throws IOException {
    var strategy = write("s.mouse", "strategy S { explore by rigthHand until at goal }");
    var run = mouse("run", strategy, write("fork.txt", FORK));

    assertThat(run.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("s.mouse:1:25", "rightHand");
  }

  @Test
  void theSameSeedGivesTheSameMishaps() throws IOException {
    var maze = write("fork.txt", FORK);
    var first = mouse("run", example("flood"), maze, "--pick-up", "0.3", "--seed", "4");

    assertThat(first.out()).contains("restart");
    assertThat(mouse("run", example("flood"), maze, "--pick-up", "0.3", "--seed", "4"))
        .isEqualTo(first);
    assertThat(mouse("run", example("flood"), maze, "--misread", "2").status())
        .isEqualTo(ExitStatus.BAD_INPUT);
  }

  @Test
  void aRunThatUsesUpItsRestartsNamesTheLimit() {
    var maze = Project.EXAMPLES.resolve("mazes/small-1.txt");
    for (var format : List.of("--seed=1", "--format=json")) {
      assertThat(mouse("run", Project.example("flood"), maze, "--pick-up=1", format).out())
          .contains("crashed", "picked up, and the limit of 200 restarts was used up");
    }
  }
}
