package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.micromouse.testing.Cli.mouse;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.dsl.compare.Measure;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;
import org.xml.sax.InputSource;

class CompareCommandTest {
  private static final Path MAZES = Project.EXAMPLES.resolve("mazes");
  private static final Path SMALL = MAZES.resolve("small-1.txt");
  private static final Path FLOOD = Project.example("flood");
  private static final String MINE = "strategy Mine { explore by rightHand until at goal }";
  private static final String WEIGHTED =
      """
      const weight = 1
      contour toGoal = flood to goal with turn weight weight
      strategy Smooth { search by lowest toGoal until at goal }
      """;

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static List<JsonObject> rows(Cli call) {
    return call.out().lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }

  private static List<String> column(Cli call, String field) {
    return rows(call).stream()
        .map(row -> row.get(field).isJsonNull() ? "" : row.get(field).getAsString())
        .toList();
  }

  @Test
  void meansAreThoseOfMouseRun() {
    var mazes = folder.resolve("generated");
    mouse("maze", "generate", "--count=6", "--out", mazes);
    var runs = rows(mouse("run", FLOOD, mazes, "--format=json", "--robot=top"));
    var call = mouse("compare", FLOOD, mazes, "--format=json", "--robot=top");
    assertThat(call.status()).isZero();
    for (var measure : Measure.ALL) {
      double sum = runs.stream().mapToDouble(run -> run.get(measure.field()).getAsDouble()).sum();
      assertThat(rows(call).get(0).get(measure.field()).getAsDouble())
          .isCloseTo(sum / runs.size(), within(0.002));
    }
  }

  @Test
  void aClassGoesOnPastBrokenFilesAndKeepsNamesakesApart() throws IOException {
    write("ann/mine.mouse", MINE);
    write("bob/mine.mouse", "import \"rules.mouse\"\n" + MINE.replace("rightHand", "own"));
    write("bob/rules.mouse", "rule own = leftHand");
    write("cai.mouse", "\n" + MINE.replace("rightHand", "rightHnad"));
    write("dev.mouse", "");
    write("李雷.mouse", MINE);
    var call = mouse("compare", folder, folder.resolve("李雷.mouse"), SMALL, "--format=json");
    assertThat(call.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(column(call, "name"))
        .map(name -> name.replace('\\', '/'))
        .containsExactlyInAnyOrder("Mine (ann/mine)", "Mine (bob/mine)", "Mine (李雷)", "cai", "dev");
    assertThat(mouse("compare", folder, SMALL).out())
        .containsPattern("- +cai +line 2: .*rightHnad")
        .containsPattern("- +dev +declares no strategy");
  }

  @Test
  void noStudentIsMissedForTheEndingOfAFile() throws IOException {
    write("ann.MOUSE", MINE);
    write("bob.mouse.txt", MINE);
    write("._ann.mouse", "");

    assertThat(column(mouse("compare", folder, SMALL, "--format=json"), "name"))
        .containsExactly("Mine (ann.MOUSE)", "Mine (bob.mouse.txt)");
  }

  @Test
  void aMazeThatIsNamedTwiceCountsOnce() {
    var again = MAZES.resolve("../mazes/small-1.txt");

    assertThat(column(mouse("compare", FLOOD, SMALL, again, "--format=json"), "mazes"))
        .containsExactly("1");
  }

  @Test
  void saysWhatIsMissing() throws IOException {
    var unmarked = write("unmarked.txt", "+-+-+-+\n| | | |\n+-+-+-+");
    var marked = write("marked.txt", "+-+-+-+\n|S| |G|\n+-+-+-+");

    assertThat(mouse("compare", folder, SMALL).err()).startsWith("There is no .mouse file in");
    assertThat(mouse("compare", FLOOD, SMALL, "--goal=20,4").err())
        .contains("is outside", "no maze can be used");
    assertThat(mouse("compare", FLOOD, SMALL, unmarked).out()).contains("Left out: 1", "--goal");
    assertThat(mouse("compare", FLOOD, SMALL, marked).out()).doesNotContain("--goal");
    assertThat(mouse("run", FLOOD, FLOOD, SMALL).err()).contains("use mouse compare");
  }

  @Test
  void anUnwritableOutputIsRefusedBeforeAnyMazeIsRun() throws IOException {
    var cut = write("cut.txt", "+-+-+\n|   |");

    assertThat(mouse("compare", FLOOD, SMALL, cut, "--out", folder).err().lines())
        .containsExactly("Cannot write " + folder + ": it is a folder.");
    assertThat(mouse("compare", FLOOD, SMALL, cut, "--out", cut.resolve("a/b.html")).err())
        .contains("cut.txt is no folder")
        .hasLineCount(1);
  }

  @Test
  void aFileCannotPassOffItsOwnRobotAsABuiltInOne() throws IOException {
    var honest = write("a.mouse", MINE);
    var tuned = write("b.mouse", "robot beginner like top {}\n" + MINE);
    var call = mouse("compare", honest, tuned, SMALL, "--robot=beginner", "--format=json");
    assertThat(column(call, "rank")).containsExactly("1", "1");
    var boaster =
        write("c.mouse", "robot middling like top {}\n" + MINE.replace("{", "for middling {"));
    assertThat(mouse("compare", honest, boaster, SMALL).out()).contains("The robots differ");
  }

  @Test
  void aSweepEqualsEditingTheConstant() throws IOException {
    var file = write("smooth.mouse", WEIGHTED);
    var sweep = mouse("compare", file, FLOOD, MAZES, "--sweep=weight=0..300:150", "--format=json");
    assertThat(column(sweep, "name"))
        .containsExactlyInAnyOrder(
            "Flood", "Smooth weight=0", "Smooth weight=150", "smooth weight=300");
    assertThat(column(sweep, "problem").get(3)).contains("200");
    write("smooth.mouse", WEIGHTED.replace("= 1", "= 150"));
    assertThat(column(sweep, "searchMoves").get(column(sweep, "swept").indexOf("150")))
        .isEqualTo(column(mouse("compare", file, MAZES, "--format=json"), "searchMoves").get(0))
        .isNotEqualTo(column(sweep, "searchMoves").get(column(sweep, "swept").indexOf("0")));
  }

  @Test
  void aMazeThatMmsCannotScoreIsLeftOutOfThatScoreOnly() throws IOException {
    var corner = write("corner.txt", "+-+-+-+\n|S   G|\n+-+-+-+");
    var alone = rows(mouse("run", FLOOD, SMALL, "--format=json")).get(0);
    var both = rows(mouse("compare", FLOOD, SMALL, corner, "--format=json")).get(0);
    assertThat(both.get("mmsScore")).isEqualTo(alone.get("mmsScore"));
    assertThat(both.get("mmsMazes").getAsInt()).isEqualTo(1);
    assertThat(both.get("mazes").getAsInt()).isEqualTo(2);
    assertThat(both.getAsJsonArray("penalised")).isEmpty();

    assertThat(mouse("compare", FLOOD, SMALL, corner).out()).doesNotContain("*", "mms");
    var mine = write("mine.mouse", MINE);
    assertThat(mouse("compare", FLOOD, mine, SMALL, corner, "--by=mms").out())
        .contains("The mms score leaves out 1 of 2 mazes")
        .doesNotContain("*", "corner.txt");
    assertThat(mouse("compare", FLOOD, mine, corner, "--by=mms", "--format=html").out())
        .contains("The mms score leaves out 1 of 1 maze")
        .doesNotContain("NaN");
  }

  @Test
  void everyFormatMarksAMeanWithPenalties() throws IOException {
    var file =
        write(
            "quit.mouse", "const most = 1\n" + MINE.replace("at goal", "at goal or moves > most"));
    var near = write("near.txt", "+-+-+-+\n|S G  |\n+-+-+-+");
    Function<String, Cli> compare =
        format ->
            mouse("compare", file, SMALL, near, "--sweep=most=1..999:998", "--format", format);

    var json = rows(compare.apply("json"));
    assertThat(json.get(0).getAsJsonArray("penalised")).isEmpty();
    assertThat(json.get(1).get("solved").getAsInt()).isEqualTo(1);
    var marked =
        "searchMoves; searchTurns; searchSeconds; fastestRunScore; apecScore; mmsScore; contestScore; gap";
    assertThat(json.get(1).getAsJsonArray("penalised"))
        .extracting(field -> field.getAsString())
        .containsExactly(marked.split("; "));
    assertThat(compare.apply("csv").out().lines())
        .satisfiesExactly(
            header -> assertThat(header).contains(",goalAssumed,penalised,mmsMazes,"),
            plain -> assertThat(plain).contains(",,2,ukmars,"),
            penalised -> assertThat(penalised).contains(",\"" + marked + "\",2,"));
    assertThat(compare.apply("table").out()).contains("* noise", "* Includes penalties");
    assertThat(compare.apply("html").out())
        .containsOnlyOnce("class=\"penalty\"")
        .contains("The mean for each value. * Includes penalties");
  }

  @Test
  void aDamagedMazeIsReportedAndTheRestCount() throws IOException {
    var call = mouse("compare", FLOOD, SMALL, write("cut.txt", "+-+-+\n|   |"));
    assertThat(call.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(call.err()).contains("cut.txt:2: ");
    assertThat(call.out()).contains("Means over 1 maze ", "Unreadable: 1.");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs < and quotes in a file name")
  void namesStayText() throws Exception {
    var name = "=<script>\"it's\"&";
    var maze = write(name + ".txt", Files.readString(SMALL));
    var file = write(name + ".mouse", WEIGHTED);
    var broken = write(name + "2.mouse", "<script>");

    var html = mouse("compare", file, broken, FLOOD, maze, "--format=html", "--sweep=weight=1..2");
    assertThat(html.out()).doesNotContain("<script", "http", "url(", "NaN");
    // But for its meta elements, the page is well-formed XML.
    assertThat(textOf(html.out().replaceAll("<meta [^>]*>", "")))
        .contains("Smooth (" + name + ") weight=2", name + ".txt", "Sweep", "Head to head");

    var csv = mouse("compare", broken, FLOOD, maze, "--format=csv").out().lines().toList();
    assertThat(csv.get(2)).startsWith(",\"'=<script>\"\"it's\"\"&2\",");

    var svg = folder.resolve("run.svg");
    assertThat(mouse("run", file, maze, "--svg", svg).status()).isZero();
    assertThat(textOf(Files.readString(svg))).isEqualTo("Smooth on " + maze);
  }

  private static String textOf(String xml) throws Exception {
    var parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    return parser
        .parse(new InputSource(new StringReader(xml)))
        .getDocumentElement()
        .getTextContent();
  }

  @Test
  void theEndingChoosesTheFormatAndNothingIsOverwrittenUnasked() throws IOException {
    var page = write("league.html", "mine");
    assertThat(mouse("compare", FLOOD, SMALL, "--out", page).err()).contains("--force");
    assertThat(mouse("run", FLOOD, SMALL, "--svg", page).err()).contains("--force");
    assertThat(page).hasContent("mine");
    assertThat(mouse("compare", FLOOD, SMALL, "--out", page, "--force").out()).isEmpty();
    assertThat(page).content().startsWith("<!DOCTYPE html>");
    mouse("compare", FLOOD, SMALL, "--out", folder.resolve("league.htm"));
    assertThat(folder.resolve("league.htm")).hasSameTextualContentAs(page);
  }

  @ParameterizedTest
  @CsvSource({"table", "csv", "json", "html"})
  void everyFormatCopesWhenNobodySolvesOrNobodyRuns(String format) throws IOException {
    var broken = write("broken.mouse", "rule");
    var idle = write("idle.mouse", "strategy Idle { go to start }");
    var misfit = write("big.mouse", "maze { size 16 by 16 }\n" + MINE);
    for (var other : List.of(broken, idle, misfit)) {
      var call = mouse("compare", broken, other, SMALL, "--format", format);
      assertThat(call.status()).isEqualTo(ExitStatus.FAILED);
      assertThat(call.out()).contains("broken").doesNotContain("NaN");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --sweep=weight       | NAME=FROM..TO
          --sweep=w=1..9:0     | NAME=FROM..TO
          --sweep=w=0..9999    | at most 250 values
          --sweep=weight=1..2  | No file has a constant called weight
          --robot=fast         | No file has a robot called fast. There are beginner, middling, top.
          --by=luck            | --by takes search-moves,
          missing              | There is no file or folder missing
          """)
  void aWrongCallGetsAMessage(String argument, String expected) {
    var call = mouse("compare", FLOOD, SMALL, argument);
    assertThat(call.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(call.err()).contains(expected).hasLineCount(1);
  }

  @Test
  void theProgressBarRedrawsOnlyOnChangeAndWipesItself() {
    var text = new StringWriter();
    try (var bar = new ProgressBar(new PrintWriter(text))) {
      List.of(500, 501).forEach(done -> bar.show(done, 1000));
    }
    var line = "[###############---------------] 500/1000";
    assertThat(text).hasToString("\r" + line + "\r" + " ".repeat(line.length()) + "\r");
  }

  @Test
  void aSmallPIsNotRoundedToZero() throws IOException {
    var mazes = folder.resolve("generated");
    mouse("maze", "generate", "--count=40", "--out", mazes);
    var call = mouse("compare", FLOOD, Project.example("full-search"), mazes, "--format=json");
    assertThat(rows(call).get(1).get("p").getAsDouble()).isPositive().isLessThan(0.0005);
  }
}
