package org.micromouse.dsl.testing;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.diagnostic.FailingMaze;
import org.micromouse.dsl.plan.Expectation;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.simulation.MazeRunner;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.dsl.testing.TestResult.Failure;
import org.micromouse.runtime.maze.MazeDrawing;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeWarning;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.RunResult;

/** Tries what a test says about a strategy by running it. */
final class RunTrial {
  private final Plan plan;
  private final CancelIndicator cancel;
  private final IdentityHashMap<StrategyPlan, MazeRunner> runners = new IdentityHashMap<>();

  private final Set<MazeWarning> warnings = new LinkedHashSet<>();

  RunTrial(Plan plan, CancelIndicator cancel) {
    this.plan = plan;
    this.cancel = cancel;
  }

  List<Failure> failures(Expectation.Result expected) {
    MazeRunner runner =
        runners.computeIfAbsent(
            expected.strategy(), strategy -> new LoadedStrategy(plan, strategy).runners().get());
    RunReport report;
    try {
      report = runner.run(read(expected.maze()), Faults.NONE, cancel::isCanceled);
    } catch (MazeFormatException unreadable) {
      return List.of(unreadable(expected.maze(), unreadable));
    }
    return report
        .run()
        .map(run -> failures(expected, run))
        .orElseGet(() -> List.of(Failure.of(expected.origin(), report.reason())));
  }

  private static List<Failure> failures(Expectation.Result expected, ScoredRun made) {
    RunResult run = made.result();
    String assumed = made.assumed().inWords().map("; "::concat).orElse("");
    FailingMaze failing = new FailingMaze(run.strategy(), made.maze());
    if (run.outcome() != expected.outcome()) {
      String message =
          "expected " + expected.outcome().word() + ", but the run ends " + run.describeEnding();
      return List.of(failure(expected.origin(), message + assumed, run, failing));
    }
    List<Failure> failures = new ArrayList<>();
    for (Expectation.Bound bound : expected.bounds()) {
      boolean isSprint =
          switch (bound.figure()) {
            case SEARCH_MOVES -> false;
            case SPRINT_MOVES -> true;
          };
      int actual = isSprint ? run.sprintMoves() : run.searchMoves();
      // Forgetting to sprint must not pass for a short sprint.
      boolean isMissing = isSprint && run.timedRun().isEmpty() && bound.value() > 0;
      if (isMissing || !bound.relation().holds(actual, bound.value())) {
        String figure = isSprint ? "sprint moves" : "search moves";
        String wanted = figure + " " + bound.relation().symbol() + " " + bound.value();
        String found = isMissing ? "is no sprint from the start to the goal" : "are " + actual;
        String message = "expected " + wanted + ", but there " + found;
        failures.add(failure(bound.origin(), message + assumed, run, failing));
      }
    }
    return failures;
  }

  private static Failure failure(Origin origin, String message, RunResult run, FailingMaze maze) {
    MazeDrawing drawing = MazeDrawing.of(maze.maze());
    for (PhaseRun phase : run.phases()) {
      drawing = drawing.route(phase.from(), phase.moves());
    }
    return new Failure(origin, message, drawing.text(), Optional.of(maze));
  }

  /** The warnings about the mazes that were read since the last call. */
  List<MazeWarning> takeWarnings() {
    List<MazeWarning> taken = List.copyOf(warnings);
    warnings.clear();
    return taken;
  }

  private MazeFile read(Expectation.MazeSource source) throws MazeFormatException {
    if (source instanceof Expectation.MazeFile file) {
      MazeFile maze = MazeFiles.read(file.path());
      warnings.addAll(maze.warnings());
      return maze;
    }
    Expectation.MazeDrawing drawing = (Expectation.MazeDrawing) source;
    MazeFile maze = MazeFiles.parse("the drawing", drawing.text());
    Origin place = drawing.origin();
    for (MazeWarning warning : maze.warnings()) {
      int line = place.line() + Math.max(0, warning.line() - 1);
      warnings.add(
          new MazeWarning(place.file().toString(), line, warning.reason(), warning.isNote()));
    }
    return maze;
  }

  private static Failure unreadable(Expectation.MazeSource source, MazeFormatException problem) {
    if (source instanceof Expectation.MazeFile file) {
      return Failure.of(file.origin(), "cannot read the maze: " + problem.getMessage());
    }
    Origin drawing = ((Expectation.MazeDrawing) source).origin();
    String line = problem.line() == 0 ? "" : " on line " + (drawing.line() + problem.line() - 1);
    return Failure.of(drawing, "cannot read the drawing" + line + ": " + problem.reason());
  }
}
