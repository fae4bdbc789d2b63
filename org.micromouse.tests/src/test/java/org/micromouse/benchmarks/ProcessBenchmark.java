package org.micromouse.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.micromouse.runtime.maze.MazeDrawing;
import org.micromouse.testing.Project;

/** Times whole {@code mouse} processes. It needs Linux, with GNU time and taskset. */
final class ProcessBenchmark {
  private static final int REPEATS = 5;

  private static final String SWEPT =
      """
      const weight = 0
      contour toGoal = flood to goal with turn weight weight
      strategy Swept {
        search by lowest toGoal until at goal
        go to start
        sprint to goal
      }
      """;

  private final Path folder;

  /** Keeps its input files in the folder. */
  ProcessBenchmark(Path folder) {
    this.folder = folder;
  }

  void run() throws IOException, InterruptedException {
    var maze = "examples/mazes/classic-1.txt";
    var flood = "examples/flood.mouse";
    var out = folder.resolve("generated");
    var large = Files.writeString(folder.resolve("large.mouse"), LargeFile.of(125));
    System.out.printf("%8s %7s  %s (median of %d)%n", "seconds", "MB", "command", REPEATS);
    time("./mouse --version");
    time("./mouse --help");
    time("./mouse maze show " + maze);
    time("./mouse run " + flood + " " + maze);
    time("./mouse check examples/centre-split.mouse");
    time("./mouse check examples/wall-follower.mouse");
    time("./mouse check examples/champion.mouse");
    time("./mouse generate " + flood + " --target c --out " + out);
    time("./mouse test examples/textbook-tests.mouse");
    time("./mouse format --check examples");
    time("./mouse check " + large);
    time("./mouse check " + strategies(100));
    for (int count : new int[] {5_000, 50_000}) {
      time("./mouse run " + flood + " " + mazes(count) + " --format json");
    }
    var compare = "./mouse compare examples/champion.mouse " + flood + " " + mazes(100);
    time("taskset -c 0 " + compare);
    time("taskset -c 0,1 " + compare);
    timeAtTenTimesTheSize();
  }

  private void timeAtTenTimesTheSize() throws IOException, InterruptedException {
    var swept = Files.writeString(folder.resolve("swept.mouse"), SWEPT);
    var stored = Project.ROOT.resolve("org.micromouse.tests/src/test/resources/flight-logs");
    var flights = Files.readString(stored.resolve("version-1.txt"));
    for (int times : new int[] {1, 10}) {
      var provers = Files.createDirectories(folder.resolve("provers-" + times));
      for (int i = 0; i < times; i++) {
        Files.writeString(
            provers.resolve(i + ".mouse"), Files.readString(Project.example("prover")));
      }
      var log =
          Files.writeString(folder.resolve("log-" + times + ".txt"), flights.repeat(10 * times));
      time("./mouse prove " + provers);
      time("./mouse run examples/contest.mouse " + mazes(300 * times));
      time("./mouse compare " + swept + " " + mazes(300 * times) + " --sweep weight=0..8");
      time("./mouse replay " + stored.resolve("version-1.mouse") + " " + log);
    }
  }

  private Path strategies(int count) throws IOException {
    var files = Files.createDirectories(folder.resolve("strategies"));
    for (int i = 0; i < count; i++) {
      Files.writeString(files.resolve(i + ".mouse"), LargeFile.of(1 + i % 3));
    }
    return files;
  }

  private Path mazes(int count) throws IOException {
    var files = Files.createDirectories(folder.resolve("mazes-" + count));
    var texts = BenchmarkMazes.ofSide(16).stream().map(m -> MazeDrawing.of(m).text()).toList();
    for (int i = 0; i < count; i++) {
      Files.writeString(files.resolve(i + ".txt"), texts.get(i % texts.size()));
    }
    return files;
  }

  private void time(String command) throws IOException, InterruptedException {
    var report = folder.resolve("time.txt");
    var words = new ArrayList<>(List.of("time", "-f", "%e %M", "-o", report.toString()));
    words.addAll(List.of(command.split(" ")));
    var seconds = new ArrayList<Double>();
    long kilobytes = 0;
    var process = new ProcessBuilder(words).directory(Project.ROOT.toFile());
    process.redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
    // The first call after a build also archives the classes.
    process.start().waitFor();
    for (int i = 0; i < REPEATS; i++) {
      if (process.start().waitFor() != 0) {
        throw new IllegalStateException("failed: " + command);
      }
      var figures = Files.readString(report).strip().split(" ");
      seconds.add(Double.parseDouble(figures[0]));
      kilobytes = Math.max(kilobytes, Long.parseLong(figures[1]));
    }
    seconds.sort(null);
    System.out.printf(
        Locale.ROOT, "%8.2f %7d  %s%n", seconds.get(REPEATS / 2), kilobytes / 1024, command);
  }
}
