package org.micromouse.dsl.ui.workbench.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.condition.OS;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;
import org.micromouse.testing.Tools;

/** The archive, unpacked outside the checkout into a path with spaces. */
record Installation(Path home) {
  static final String OUR_JAVA = System.getProperty("java.home");

  /** The environment may name a JDK that is newer than the one which runs the tests. */
  static final String NEWEST_JAVA = System.getenv().getOrDefault("MOUSE_NEWEST_JDK", OUR_JAVA);

  static Installation unpackInto(Path outside) throws Exception {
    var tools = Files.createDirectory(outside.resolve("my tools, 2nd try"));
    try (var archives =
        Files.newDirectoryStream(Project.ROOT.resolve("releng/distribution/target"), "*.zip")) {
      var zip = archives.iterator().next().toString();
      var unpack =
          OS.WINDOWS.isCurrentOs()
              ? new ProcessBuilder(Path.of(OUR_JAVA, "bin", "jar").toString(), "xf", zip)
              : Tools.command("unzip", "-q", zip);
      assertThat(call(unpack.directory(tools.toFile())).status()).isZero();
    }
    try (var folders = Files.list(tools)) {
      return new Installation(folders.findFirst().orElseThrow());
    }
  }

  Path launcher() {
    return home.resolve(OS.WINDOWS.isCurrentOs() ? "mouse.cmd" : "mouse");
  }

  /** A call of the launcher, in the folder of the examples. */
  ProcessBuilder mouse(String javaHome, Object... args) {
    var command = new ProcessBuilder(launcher().toString());
    Arrays.stream(args).map(String::valueOf).forEach(command.command()::add);
    command.environment().put("JAVA_HOME", javaHome);
    command.environment().remove("JAVA_TOOL_OPTIONS");
    return command.directory(home.resolve("examples").toFile());
  }

  static Cli call(ProcessBuilder command) throws IOException, InterruptedException {
    var errors = Files.createTempFile("mouse", ".txt");
    try {
      var process = command.redirectError(errors.toFile()).start();
      process.getOutputStream().close();
      var out = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Cli(process.waitFor(), out, new String(Files.readAllBytes(errors), UTF_8));
    } finally {
      Files.delete(errors);
    }
  }
}
