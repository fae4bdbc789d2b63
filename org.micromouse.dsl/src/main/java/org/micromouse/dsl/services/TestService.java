package org.micromouse.dsl.services;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.plan.Expectation;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.TestPlan;
import org.micromouse.dsl.testing.TestResult;
import org.micromouse.dsl.testing.TestRunner;
import org.micromouse.runtime.maze.MazeWarning;

/** Runs the {@code test} blocks of a strategy file. */
public final class TestService {
  private TestService() {}

  /**
   * One result for each block, in the order of the text.
   *
   * @throws CancellationException once the indicator says so
   */
  public static List<TestResult> run(Analysis analysis, CancelIndicator cancel)
      throws SourceException {
    return TestRunner.run(CheckService.plan(analysis), cancel);
  }

  /** The warnings about the tests' mazes, each once. */
  public static List<String> warnings(List<TestResult> results) {
    return results.stream()
        .flatMap(result -> result.warnings().stream())
        .map(MazeWarning::message)
        .distinct()
        .toList();
  }

  /** The files that the results depend on: the strategy file's imports and its tests' mazes. */
  public static List<Path> inputs(Analysis analysis) {
    List<Path> files = new ArrayList<>(analysis.imports());
    for (TestPlan test : analysis.plan().map(Plan::tests).orElse(List.of())) {
      for (Expectation line : test.expectations()) {
        if (line instanceof Expectation.Result run
            && run.maze() instanceof Expectation.MazeFile maze) {
          files.add(maze.path());
        }
      }
    }
    return files.stream().map(Path::normalize).toList();
  }
}
