package org.micromouse.dsl.ui.workbench.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.micromouse.dsl.ui.workbench.launch.Installation.NEWEST_JAVA;
import static org.micromouse.dsl.ui.workbench.launch.Installation.OUR_JAVA;
import static org.micromouse.dsl.ui.workbench.launch.Installation.call;

import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Tools;

/** Uses the archive through its launcher, on this Java and on the newest. */
class ArchiveIT {
  static final List<String> JAVAS = List.of(OUR_JAVA, NEWEST_JAVA);

  @TempDir static Path outside;
  private static Installation installed;
  private static Path home;

  @BeforeAll
  static void unpack() throws Exception {
    installed = Installation.unpackInto(outside);
    home = installed.home();
    Files.writeString(home.resolve("examples/chinese.mouse"), "rule a = 中心");
  }

  @ParameterizedTest
  @FieldSource("JAVAS")
  void runsAStrategyOnTheExampleMazesWithNoWarning(String java) throws Exception {
    var run = call(installed.mouse(java, "run", "centre-split.mouse", "mazes", "--format=json"));
    assertThat(run.err()).doesNotContainIgnoringCase("warning");
    assertThat(run.out()).doesNotContain("\r");
    assertThat(run.out().lines())
        .hasSizeGreaterThan(5)
        .allMatch(line -> line.contains("\"outcome\":\"finished\""));
  }

  @Test
  void loadsTheSerialLibraryWithNoWarning() throws Exception {
    var port = outside.resolve("no-port");
    var run = call(installed.mouse(NEWEST_JAVA, "drive", "flood.mouse", "--port", port));
    assertThat(run.err()).contains("no-port").doesNotContain("WARNING");
  }

  /** With this option, a JVM refuses to start on an archive that does not fit. */
  @Test
  void eachJavaGetsAClassArchiveThatFits() throws Exception {
    for (var java : JAVAS) {
      call(installed.mouse(java, "--version"));
      var strict = installed.mouse(java, "--version");
      strict.environment().put("JAVA_TOOL_OPTIONS", "-Xshare:on");
      assertThat(call(strict).out()).startsWith("mouse ");
    }
    assertThat(home.resolve("lib").toFile().listFiles((folder, name) -> name.endsWith(".jsa")))
        .hasSize((int) JAVAS.stream().distinct().count())
        .allMatch(archive -> archive.length() > 0);
  }

  @Test
  void aMissingJavaGetsOneLine() throws Exception {
    var run = call(installed.mouse(outside.toString(), "--version"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("mouse: Java 17 or later is needed").hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_392-b08", "9+181", "11.0.30+7-LTS", "16.0.2+7"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the old Java is a shell script")
  void anOldJavaGetsOneLine(String version, @TempDir Path old) throws Exception {
    var java = Files.createDirectory(old.resolve("bin")).resolve("java");
    Files.writeString(java, "#!/bin/sh\necho 'openjdk full version \"" + version + "\"' >&2\n");
    java.toFile().setExecutable(true);
    var run = call(installed.mouse(old.toString(), "--version"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Java 17 or later", "is version " + version).hasLineCount(1);
  }

  @ParameterizedTest
  @FieldSource("JAVAS")
  @EnabledOnOs(value = OS.LINUX, disabledReason = "makes a locale of the GNU C library")
  void aChineseTerminalGetsGbkAndAllElseUtf8(String java) throws Exception {
    var gbk = Charset.forName("GBK");
    assertThat(new String(onTerminal(java, "check chinese.mouse"), gbk)).contains("`中心`");
    assertThat(new String(onTerminal(java, "run chinese.mouse mazes"), gbk)).contains("`中心`");
    var json = onTerminal(java, "check chinese.mouse --format json");
    assertThat(new String(json, gbk)).isEqualTo(new String(json, UTF_8));
    var problem = JsonParser.parseString(new String(json, UTF_8).lines().findFirst().orElseThrow());
    assertThat(problem.getAsJsonObject().get("message").getAsString()).contains("`中心`");
    assertThat(call(inChinese(installed.mouse(java, "check", "chinese.mouse"))).out())
        .contains("`中心`");
  }

  @ParameterizedTest
  @FieldSource("JAVAS")
  void aClosedPipeIsNoFailureInAnyLanguage(String java) throws Exception {
    var command = installed.mouse(java, "maze", "show", "mazes/classic-1.txt");
    var process = (OS.LINUX.isCurrentOs() ? inChinese(command) : command).start();
    process.getInputStream().close();
    assertThat(process.getErrorStream()).isEmpty();
    assertThat(process.waitFor()).isZero();
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "needs /dev/full")
  void aFullDiskIsAFailure() throws Exception {
    var command = inChinese(installed.mouse(OUR_JAVA, "maze", "show", "mazes/classic-1.txt"));
    Cli run = call(command.redirectOutput(new File("/dev/full")));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("Cannot write the results");
  }

  @Test
  void holdsTheManualTheRuntimeAndCompletion() {
    assertThat(home.resolve("mouse.cmd")).content().contains("\r\n");
    assertThat(home.resolve("docs/language.md")).exists();
    assertThat(home.resolve("lib")).isDirectoryContaining("glob:**/org.micromouse.runtime-*.jar");
    assertThat(home.resolve("mouse-completion.bash")).content().contains("generate", "--target");
  }

  /**
   * It is started through a link. A read-only installation must do, so nothing is written to it.
   */
  @Test
  void opensTheIdeAndLeavesTheInstallationAsItWas() throws Exception {
    var run = WorkbenchRun.prepare("archive");
    var link =
        Files.createSymbolicLink(
            outside.resolve("mouse"), outside.relativize(installed.launcher()));
    var before = installedFiles();
    var printed =
        run.executeUntilExists(
            run.workspace().resolve("examples/src-gen"),
            List.of(
                "env",
                "JAVA_HOME=" + NEWEST_JAVA,
                link.toString(),
                "ide",
                run.workspace().toString()));
    assertThat(printed).doesNotContainPattern("(?m)^WARNING");
    run.assertCleanLog();
    assertThat(installedFiles()).isEqualTo(before);
  }

  private static byte[] onTerminal(String java, String words) throws Exception {
    var socat =
        Tools.command("socat", "-u", "EXEC:../mouse " + words + ",pty,raw,stderr", "STDOUT");
    var command = inChinese(installed.mouse(java)).command(socat.command());
    return command.start().getInputStream().readAllBytes();
  }

  private static ProcessBuilder inChinese(ProcessBuilder command) throws Exception {
    var locale = outside.resolve("zh_CN.GBK");
    assumeTrue(Files.exists(Path.of("/usr/share/i18n/locales/zh_CN")), "needs the locale zh_CN");
    if (!Files.exists(locale)) {
      Tools.run("localedef", "-i", "zh_CN", "-f", "GBK", locale);
    }
    command
        .environment()
        .putAll(Map.of("LOCPATH", outside.toString(), "LC_ALL", "zh_CN.GBK", "LANGUAGE", ""));
    return command;
  }

  private static List<Path> installedFiles() throws IOException {
    try (var files = Files.walk(home.resolve("ide"))) {
      return files.sorted().toList();
    }
  }
}
