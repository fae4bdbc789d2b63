package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.testing.Cli;

class CheckCommandTest {
  private static final String SOUND = "strategy S { explore by rightHand until at goal }";

  @TempDir Path folder;

  @Test
  void aSoundFilePrintsNoJson() throws IOException {
    assertThat(Cli.mouse("check", write("a.mouse", SOUND), "--format", "json"))
        .isEqualTo(new Cli(0, "", ""));
  }

  @Test
  void jsonHasALineForEachProblemInTheOrderOfTheArguments() throws IOException {
    var faulty = write("老鼠 b.mouse", "\ufeff/* \ud83d\udc2d */\trule 左 = rightHnad");
    var warned = write("a.mouse", SOUND + "\r\n\r\nrule spare = random");
    var result = Cli.mouse("check", faulty, warned, "--format", "json");
    var lines =
        result
            .out()
            .lines()
            .map(line -> JsonParser.parseString(line).getAsJsonObject())
            .map(
                json ->
                    Stream.of("file", "line", "column", "severity", "code")
                        .map(field -> json.get(field).getAsString())
                        .toList());
    assertThat(lines)
        .containsExactly(
            List.of(faulty.toString(), "1", "18", "error", "unknown-name"),
            List.of(warned.toString(), "3", "6", "warning", "unused"));
    assertThat(result.out())
        .contains("\"message\":\"there is no rule called `rightHnad`; did you mean `rightHand`?\"");
    assertThat(result.status()).isEqualTo(ExitStatus.FAILED);
  }

  @Test
  void aWarningIsNoFailure() throws IOException {
    var result = Cli.mouse("check", write("a.mouse", SOUND + " rule spare = random"));
    assertThat(result.status()).isEqualTo(ExitStatus.OK);
    assertThat(result.out()).contains("[unused]");
    assertThat(result.err()).contains("Checked 1 file: 0 errors, 1 warning.");
  }

  @Test
  void anUnreadableFileDoesNotStopTheOthers() throws IOException {
    Files.writeString(folder.resolve("wide.mouse"), SOUND, StandardCharsets.UTF_16);
    var result =
        Cli.mouse(
            "check",
            folder.resolve("gone.mouse"),
            folder.resolve("wide.mouse"),
            write("a.mouse", "rule"));
    assertThat(result.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(result.out()).containsSubsequence("no such file", "not UTF-8", "[syntax]");
  }

  @Test
  void aFolderStandsForTheStrategyFilesBelowIt() throws IOException {
    assertThat(Cli.mouse("check", folder).status()).isEqualTo(ExitStatus.BAD_INPUT);
    write("a.mouse", SOUND);
    write("class 2/b.mouse", SOUND);
    write("._a.mouse", "\0\0");
    write("README.md", "# Homework");
    assertThat(Cli.mouse("check", folder).err()).contains("Checked 2 files: no problems.");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
