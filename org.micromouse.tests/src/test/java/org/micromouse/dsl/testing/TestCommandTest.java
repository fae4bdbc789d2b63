package org.micromouse.dsl.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;

class TestCommandTest {
  private static final String STRATEGY =
      "strategy S { explore by rightHand until at goal go to start sprint to goal }\n";
  private static final String CORRIDOR = "+---+---+---+\n| S       G |\n+---+---+---+\n";

  @TempDir Path folder;

  @Test
  void theTextbooksTablesHold() {
    var result = Cli.mouse("test", Project.EXAMPLES);
    assertThat(result.out()).containsPattern("(\\d+) tests: \\1 passed, 0 failed.");
    assertThat(result.out().lines().filter(line -> line.contains("the centre split in")))
        .hasSize(4);
    assertThat(result.status()).isZero();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
          rule leftHand offered left, right chooses right           | expected right, but `leftHand` chooses left at (1,1) heading north, offered right and left
          rule turning offered left, front, right keeps left        | expected left, but `turning` keeps right and left
          rule turning offered front chooses front                  | expected front, but `turning` chooses no way
          rule leftHand at (0, 3) offered left chooses left         | left cannot be offered at (0,3) heading north
          strategy S on "maze.txt" ends looping                     | expected looping, but the run ends finished at (2,0)
          strategy S on "maze.txt" ends finished with search moves < 4  | expected search moves < 4, but there are 4
          strategy S on "maze.txt" ends finished with sprint moves is 3 | expected sprint moves == 3, but there are 2
          strategy S on "other.txt" ends finished                   | cannot read the maze
          strategy S on ``` no maze ``` ends finished               | cannot read the drawing
          """)
  void showsExpectedAgainstActualWithFileAndLine(String line, String message) throws IOException {
    Files.writeString(folder.resolve("maze.txt"), CORRIDOR);
    var file =
        write(STRATEGY + "rule turning = prefer left or right\ntest \"t\" {\n" + line + "\n}");
    var result = Cli.mouse("test", file);
    assertThat(result.out()).containsPattern("a.mouse:4:\\d+: " + Pattern.quote(message));
    assertThat(result.out()).contains("1 test: 0 passed, 1 failed.");
    assertThat(result.status()).isOne();
  }

  @Test
  void aCellBeyondTheClassicMazeGetsALargerOne() throws IOException {
    var file =
        write("test \"t\" { rule centreSplit at (20, 12) offered left, right chooses left }");
    assertThat(Cli.mouse("test", file).status()).isZero();
  }

  @Test
  void aMazeOfAnotherSizeThanTheDeclaredOneFailsTheTest() throws IOException {
    var test = "test \"t\" { strategy S on ```\n" + CORRIDOR + "``` ends finished }";
    assertThat(Cli.mouse("test", write(STRATEGY + test)).status()).isZero();
    assertThat(Cli.mouse("test", write("maze { size 4 by 4 }" + STRATEGY + test)).out())
        .contains("FAIL", "4x4", "3x1");
  }

  @Test
  void junitXmlCountsFailuresAndBrokenFilesAndKeepsTitlesAsText() throws Exception {
    write(
        """
        test "<good> & 右手\u0001" { rule rightHand offered left, right chooses right }
        test "bad" { rule rightHand offered left, right chooses left }
        """);
    Files.writeString(folder.resolve("broken.mouse"), "rule r = nothing");
    var report = folder.resolve("out/report.xml");
    for (int again = 0; again < 2; again++) {
      assertThat(Cli.mouse("test", folder, "--junit", report).status()).isOne();
    }

    var xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report.toFile());
    var path = XPathFactory.newInstance().newXPath();
    assertThat(path.evaluate("//testcase[not(*)]/@name", xml)).isEqualTo("<good> & 右手?");
    assertThat(path.evaluate("//testcase[@line=2]/failure/@message", xml))
        .startsWith("expected left");
    assertThat(path.evaluate("//error", xml)).contains("[unknown-name]");
    assertThat(path.evaluate("concat(sum(//@tests), sum(//@failures), sum(//@errors))", xml))
        .isEqualTo("311");
  }

  @Test
  void aReportNeverReplacesAnotherKindOfFile() throws IOException {
    var file = write(STRATEGY);
    assertThat(Cli.mouse("test", "--junit", file, file).status()).isEqualTo(2);
    assertThat(file).hasContent(STRATEGY);
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("a.mouse"), text);
  }

  @Test
  void aJunitReportReplacesAnEarlierOneButNotAnotherTools(@TempDir Path own) throws IOException {
    var report = own.resolve("report.xml");
    var file = own.resolve("a & b.mouse");
    for (var text :
        List.of("", "rule", "test \"t\" { rule leftHand offered left chooses left }", "")) {
      assertThat(Cli.mouse("test", Files.writeString(file, text), "--junit", report).err())
          .doesNotContain("--force");
    }
    var foreign =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"motors\"/>\n</testsuites>";
    Files.writeString(report, foreign);
    assertThat(Cli.mouse("test", file, "--junit", report).err()).contains("--force");
    assertThat(report).hasContent(foreign);
  }

  @Test
  void warnsOfWhatMouseRunWarnsOfInAMaze() throws IOException {
    var doubtful = "+---+---+---+\n| S       G |\n+   +...+   +\n|           |\n+---+---+---+\n";
    var maze = Files.writeString(folder.resolve("maze.txt"), doubtful);
    var file =
        write(
            STRATEGY
                + "test \"a\" { strategy S on \"maze.txt\" ends finished }\n"
                + ("test \"b\" { strategy S on ```\n" + doubtful + "``` ends finished }"));
    var warning = Cli.mouse("run", file, maze).err().strip();
    assertThat(warning).contains("maze.txt:3: warning: ");
    var report = folder.resolve("report.xml");
    assertThat(Cli.mouse("test", file, "--junit", report).err().lines())
        .containsExactly(warning, warning.replace("maze.txt:3", "a.mouse:6"));
    assertThat(report).content().contains("<system-err>", "maze.txt:3: warning: ");
  }
}
