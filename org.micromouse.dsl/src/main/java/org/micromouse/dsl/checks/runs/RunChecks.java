package org.micromouse.dsl.checks.runs;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.RunResult;

/** Looks for a solvable maze on which a strategy loops or gets stuck. */
public final class RunChecks {
  /**
   * The steps allowed for finding a failing maze, and again for shrinking and for confirming it.
   * The strategies of a file share them.
   */
  private static final int STEPS = 4_000_000;

  /** Enough for the small mazes and one run to the limit, however many strategies there are. */
  private static final int LEAST_SHARE = 1_500_000;

  private final Plan plan;
  private final int share;
  private final Budget budget;
  private final TrialMazes mazes;
  private final Trials trials;

  private RunChecks(Plan plan, StrategyPlan strategy, int share, CancelIndicator cancel) {
    Usage usage = new Usage(plan, strategy.actions());
    this.plan = plan;
    this.share = share;
    budget = new Budget(cancel);
    mazes = new TrialMazes(plan, usage.regions());
    trials = new Trials(StrategyCompiler.compile(plan, strategy), usage, budget);
  }

  /**
   * Reports at most one maze for each of the file's own strategies.
   *
   * @throws CancellationException once the indicator says so
   */
  public static void check(Plan plan, Reporter reporter, CancelIndicator cancel) {
    List<StrategyPlan> strategies = plan.ownStrategies();
    for (StrategyPlan strategy : strategies) {
      int share = Math.max(STEPS / strategies.size(), LEAST_SHARE);
      RunChecks checks = new RunChecks(plan, strategy, share, cancel);
      checks
          .withinShare(checks::firstFailure)
          .map(checks::shrunk)
          .ifPresent(found -> reporter.report(FailureMessage.of(plan, strategy, found)));
    }
  }

  private Optional<FailedRun> firstFailure() {
    return mazes.all().stream()
        .map(Supplier::get)
        .distinct()
        .filter(mazes::isFair)
        .flatMap(maze -> failure(maze).stream())
        .findFirst();
  }

  /** Shrinks by the quick test, so a whole run must confirm the result. */
  private FailedRun shrunk(FailedRun found) {
    Shrinker shrinker =
        new Shrinker(
            found.maze(), plan.arena(), maze -> mazes.isFair(maze) && trials.looksBad(maze));
    Maze small = withinShare(() -> Optional.of(shrinker.shrink())).orElseGet(shrinker::smallest);
    return small.equals(found.maze()) ? found : withinShare(() -> failure(small)).orElse(found);
  }

  private Optional<FailedRun> failure(Maze maze) {
    return trials.failure(maze).map(run -> new FailedRun(maze, run));
  }

  /** Empty too if the work needs more than one share. */
  private <T> Optional<T> withinShare(Supplier<Optional<T>> work) {
    budget.grant(share);
    try {
      return work.get();
    } catch (Budget.Exceeded enough) {
      return Optional.empty();
    }
  }

  record FailedRun(Maze maze, RunResult result) {}
}
