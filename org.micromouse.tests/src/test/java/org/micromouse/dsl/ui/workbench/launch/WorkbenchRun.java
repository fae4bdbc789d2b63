package org.micromouse.dsl.ui.workbench.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.micromouse.testing.Project;

/** One start of a workbench on a virtual display, with its files in a new folder under target. */
record WorkbenchRun(Path folder) {
  private static final Duration TIME_LIMIT = Duration.ofMinutes(8);

  /** Skips the calling test on a machine that cannot show a workbench. */
  static WorkbenchRun prepare(String name) throws IOException, InterruptedException {
    assumeTrue(hasXvfbAndGtk(), "needs Linux with Xvfb and GTK 3");
    var target = Files.createDirectories(Path.of("target").toAbsolutePath());
    return new WorkbenchRun(Files.createTempDirectory(target, name + " "));
  }

  Path workspace() {
    return folder.resolve("workspace");
  }

  /** Makes the workbench run the tests in whose {@code Class.method} the pattern is found. */
  List<String> javaOptions(String tests) {
    return List.of(
        "-ea",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-Duser.home=" + folder,
        "-Dmouse.root=" + Project.ROOT,
        "-D" + InsideRunner.CLASSES + "=" + TestFragment.testClasses(),
        "-D" + InsideRunner.SELECTION + "=" + tests,
        "-D" + InsideRunner.VERDICTS + "=" + verdicts());
  }

  /** Starts the workbench, and reports each test that ran in it as a test of its own. */
  Stream<DynamicTest> tests(List<String> command) throws IOException, InterruptedException {
    try (var display = VirtualDisplay.open()) {
      await(start(display.showing(command)));
    }
    var verdicts = new Gson().fromJson(Files.readString(verdicts()), Verdict[].class);
    assertThat(verdicts).as("tests that ran").isNotEmpty();
    return Stream.concat(
        Arrays.stream(verdicts).map(WorkbenchRun::replay),
        Stream.of(dynamicTest("the Eclipse log has no error", this::assertCleanLog)));
  }

  /** Runs a program that must succeed. An unresolved bundle can hang Eclipse, hence the limit. */
  void execute(List<String> command) throws IOException, InterruptedException {
    await(start(new ProcessBuilder(command)));
  }

  private void await(Process process) throws IOException, InterruptedException {
    if (!process.waitFor(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS)) {
      stop(process);
      fail("Eclipse hung; see " + folder);
    }
    assertThat(process.exitValue()).as("%s%n%s", folder, Files.readString(output())).isZero();
  }

  /**
   * Runs a workbench that does not end by itself, until it has written a file. Gives its output.
   */
  String executeUntilExists(Path file, List<String> command) throws Exception {
    try (var display = VirtualDisplay.open()) {
      var process = start(display.showing(command));
      var deadline = Instant.now().plus(TIME_LIMIT);
      while (!Files.exists(file) && process.isAlive() && Instant.now().isBefore(deadline)) {
        Thread.sleep(100);
      }
      stop(process);
    }
    assertThat(file).as("%s%n%s", folder, Files.readString(output())).exists();
    return Files.readString(output());
  }

  private Process start(ProcessBuilder builder) throws IOException {
    builder.environment().put("NO_AT_BRIDGE", "1");
    return builder.redirectErrorStream(true).redirectOutput(output().toFile()).start();
  }

  private static void stop(Process process) throws InterruptedException {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().waitFor();
  }

  private Path output() {
    return folder.resolve("output.txt");
  }

  private static DynamicTest replay(Verdict verdict) {
    return dynamicTest(
        verdict.test(),
        () -> {
          if (!verdict.failure().isEmpty()) {
            fail(verdict.test() + ": " + verdict.failure());
          }
        });
  }

  /** Catches what went wrong outside any test: at start and at shutdown. */
  void assertCleanLog() throws IOException {
    var log = workspace().resolve(".metadata/.log");
    if (Files.exists(log)) {
      assertThat(Files.readAllLines(log))
          .filteredOn(line -> line.matches("!ENTRY \\S+ 4 .*"))
          .as("errors in %s", log)
          .isEmpty();
    }
  }

  private Path verdicts() {
    return folder.resolve("verdicts.json");
  }

  private static boolean hasXvfbAndGtk() throws IOException, InterruptedException {
    var probe = "command -v Xvfb && /sbin/ldconfig -p | grep libgtk-3";
    return System.getProperty("os.name").equals("Linux")
        && new ProcessBuilder("sh", "-c", probe).start().waitFor() == 0;
  }
}
