package org.micromouse.dsl.ui.workbench.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.micromouse.testing.Project;

/** One start of a workbench on a virtual display, with its files in a new folder under target. */
record WorkbenchRun(Path folder) {
  private static final int TIME_LIMIT_MINUTES = 8;

  /** Skips the calling test on a machine that cannot show a workbench. */
  static WorkbenchRun prepare(String name) throws IOException, InterruptedException {
    assumeTrue(hasXvfbAndGtk(), "needs Linux with xvfb-run and GTK 3");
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
    var onDisplay = new ArrayList<>(List.of("xvfb-run", "-a", "-s", "-screen 0 1600x1000x24"));
    onDisplay.addAll(command);
    execute(onDisplay);
    var verdicts = new Gson().fromJson(Files.readString(verdicts()), Verdict[].class);
    assertThat(verdicts).as("tests that ran").isNotEmpty();
    return Stream.concat(
        Arrays.stream(verdicts).map(WorkbenchRun::replay),
        Stream.of(dynamicTest("the Eclipse log has no error", this::assertCleanLog)));
  }

  /** Runs a program that must succeed. An unresolved bundle can hang Eclipse, hence the limit. */
  void execute(List<String> command) throws IOException, InterruptedException {
    var output = folder.resolve("output.txt");
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("NO_AT_BRIDGE", "1");
    var process = builder.redirectOutput(output.toFile()).start();
    if (!process.waitFor(TIME_LIMIT_MINUTES, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      fail("Eclipse hung; see " + folder);
    }
    assertThat(process.exitValue()).as("%s%n%s", folder, Files.readString(output)).isZero();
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
  private void assertCleanLog() throws IOException {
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
    var probe = "command -v xvfb-run && /sbin/ldconfig -p | grep libgtk-3";
    return System.getProperty("os.name").equals("Linux")
        && new ProcessBuilder("sh", "-c", probe).start().waitFor() == 0;
  }
}
