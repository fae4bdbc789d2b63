package org.micromouse.dsl.services;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.compare.ParallelWork;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.simulation.MazeRunner;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.sim.Faults;

/** Simulates strategies on mazes, and scores the runs. */
public final class RunService {
  /**
   * What one file of mazes gave.
   *
   * @param problems its warnings and the reasons why a strategy could not run, each once
   * @param reports one for each strategy; none for a folder's file that holds no maze
   */
  public record FileRuns(Path file, List<String> problems, List<RunReport> reports) {}

  private RunService() {}

  /**
   * One strategy on one maze.
   *
   * @throws CancellationException once the indicator says so
   */
  public static ScoredRun run(
      LoadedStrategy strategy, MazeFile maze, Faults faults, CancelIndicator cancel)
      throws MazeException {
    RunReport report = strategy.runners().get().run(maze, faults, cancel::isCanceled);
    return report.run().orElseThrow(() -> new MazeException(maze, report.reason()));
  }

  /**
   * Every strategy on every maze. A maze that is unreadable or does not fit stops nothing else. No
   * result is kept, so any number of mazes fits in memory.
   *
   * @param prepare is called on the worker threads, for slow work such as formatting
   * @param sink is called on the caller's thread, in the order of the mazes
   * @throws CancellationException once the indicator says so
   */
  public static <T> void runAll(
      List<LoadedStrategy> strategies,
      List<MazeSource> mazes,
      Faults faults,
      CancelIndicator cancel,
      Function<FileRuns, T> prepare,
      Consumer<T> sink) {
    List<Supplier<MazeRunner>> compiled = strategies.stream().map(LoadedStrategy::runners).toList();
    ParallelWork.run(
        mazes,
        Runtime.getRuntime().availableProcessors(),
        () -> {
          List<MazeRunner> runners = compiled.stream().map(Supplier::get).toList();
          return source -> prepare.apply(runOn(source, runners, faults, cancel));
        },
        sink);
  }

  private static FileRuns runOn(
      MazeSource source, List<MazeRunner> runners, Faults faults, CancelIndicator cancel) {
    List<String> problems = new ArrayList<>();
    List<RunReport> reports = new ArrayList<>();
    try {
      Optional<MazeFile> file = source.read();
      if (file.isPresent()) {
        file.get().warnings().forEach(warning -> problems.add(warning.message()));
        for (MazeRunner runner : runners) {
          RunReport report = runner.run(file.get(), faults, cancel::isCanceled);
          reports.add(
              report.run().isPresent()
                  ? report
                  : runner.withoutRun(report.maze(), report.maze() + ": " + report.reason()));
        }
      }
    } catch (MazeFormatException problem) {
      String message = String.valueOf(problem.getMessage());
      runners.forEach(runner -> reports.add(runner.withoutRun(source.path().toString(), message)));
    }
    for (RunReport report : reports) {
      if (report.run().isEmpty() && !problems.contains(report.reason())) {
        problems.add(report.reason());
      }
    }
    return new FileRuns(source.path(), problems, reports);
  }
}
