package org.micromouse.dsl.checks.proofs;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.eclipse.xtext.util.CancelIndicator;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.checks.runs.Failure;
import org.micromouse.dsl.checks.runs.MazeRun;
import org.micromouse.dsl.checks.runs.MazeSearch;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;

/** Gives the verdicts on one strategy: a proof if it can, else a maze, else neither. */
public final class Prover {
  // The work at an effort of 1. A search's unit is about a nanosecond.
  private static final long ARGUMENT_STEPS = 4_000_000;
  private static final long SEARCH_WORK = 160_000_000;
  private static final long HUNT_WORK = 1_000_000_000;

  /** Of a search, for a proof that holds only below the cap on counts. */
  private static final int SHARE_FOR_CAP = 4;

  private final Plan plan;
  private final StrategyPlan strategy;
  private final double effort;
  private final CancelIndicator cancel;
  private final Argument argument;
  private final Map<Claim, Optional<Failure>> failures = new HashMap<>();
  private final Map<Claim, String> searched = new HashMap<>();
  private @Nullable MazeSearch mazes;

  /**
   * Makes the argument. Mazes are run only when a verdict needs them.
   *
   * @param effort multiplies the work of each search
   * @throws CancellationException from any method, once the indicator says so
   */
  public Prover(Plan plan, StrategyPlan strategy, double effort, CancelIndicator cancel) {
    this.plan = plan;
    this.strategy = strategy;
    this.effort = effort;
    this.cancel = cancel;
    argument = new Argument(plan, strategy, (long) (ARGUMENT_STEPS * effort), cancel);
  }

  public Verdict verdict(Claim claim) {
    Optional<Failure> failure = failure(claim);
    if (failure.isPresent()) {
      Failure found = failure.get();
      return verdict(claim, Verdict.Answer.FAILS, found.message() + ".", found.origin(), failure);
    }
    Optional<Obstacle> obstacle = argument.obstacle(claim);
    if (obstacle.isEmpty()) {
      return verdict(
          claim, Verdict.Answer.PROVED, argument.reason(claim), strategy.origin(), failure);
    }
    Origin line = obstacle.get().line;
    String reason =
        ("On line " + line.line() + ", it could not be shown that " + obstacle.get().getMessage())
            + obstacle.get().situation.map(it -> "; one open case is " + it.words()).orElse("")
            + (". It did not fail in any of " + searched.get(claim) + ".");
    return verdict(claim, Verdict.Answer.UNDECIDED, reason, line, failure);
  }

  /** A run that breaks the claim, if one is found. A run that does not finish breaks both. */
  public Optional<Failure> failure(Claim claim) {
    Optional<Failure> failure = failures.get(claim);
    if (failure == null) {
      failure = claim == Claim.SOLVES ? find(claim) : failure(Claim.SOLVES).or(() -> find(claim));
      note(claim, failure);
    }
    return failure;
  }

  /**
   * Hunts for the maze with the longest search; empty if the strategy fails somewhere. A failure
   * that the hunt meets changes the verdicts, so ask for those after this.
   */
  public Optional<MazeRun> worstMaze() {
    if (failure(Claim.SOLVES).isPresent()) {
      return Optional.empty();
    }
    MazeRun worst = mazes().longest((long) (HUNT_WORK * effort));
    if (!worst.result().finished()) {
      note(Claim.SOLVES, Optional.of(new Failure(plan, strategy, worst)));
      return Optional.empty();
    }
    return Optional.of(worst);
  }

  private void note(Claim claim, Optional<Failure> failure) {
    failures.put(claim, failure);
    if (failure.isPresent() && !failure.get().finished()) {
      failures.put(Claim.SOLVES, failure);
      failures.put(Claim.SHORTEST, failure);
    }
  }

  private Optional<Failure> find(Claim claim) {
    Optional<Obstacle> obstacle = argument.obstacle(claim);
    if (obstacle.isEmpty() && (claim == Claim.SHORTEST || !argument.needsCounts())) {
      return Optional.empty();
    }
    long work = (long) (SEARCH_WORK * effort);
    Optional<MazeRun> found =
        obstacle.isEmpty()
            ? mazes().findInLargest(work / SHARE_FOR_CAP)
            : mazes().find(claim, obstacle.get().situation, work);
    searched.put(claim, mazes().searched());
    return found.map(run -> new Failure(plan, strategy, run));
  }

  private MazeSearch mazes() {
    if (mazes == null) {
      mazes = new MazeSearch(plan, strategy, cancel);
    }
    return mazes;
  }

  private Verdict verdict(
      Claim claim, Verdict.Answer answer, String reason, Origin line, Optional<Failure> failure) {
    return new Verdict(
        strategy.name(),
        strategy.origin(),
        claim,
        answer,
        reason,
        line,
        failure.map(Failure::maze));
  }
}
