package org.micromouse.dsl.services;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.checks.proofs.Prover;
import org.micromouse.dsl.checks.runs.MazeRun;
import org.micromouse.dsl.compare.ParallelWork;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.simulation.LoadedStrategy;

/** Gives both verdicts on strategies, and hunts for the worst maze of each. */
public final class ProveService {
  private ProveService() {}

  /**
   * All that is known of one strategy.
   *
   * @param verdicts on each claim, in their order
   * @param worst the longest search that was found; empty if the strategy fails on some maze
   */
  public record Findings(Path file, List<Verdict> verdicts, Optional<MazeRun> worst) {}

  private record Task(Plan plan, StrategyPlan strategy) {}

  /**
   * Works on all cores, and gives the findings in the order of the plans and their own strategies.
   * A plan with a gap in its rules gets verdicts too.
   *
   * @param effort 1 searches as long as a check does, and hunts for about a second
   */
  public static void prove(
      List<Plan> plans, double effort, CancelIndicator cancel, Consumer<Findings> listener) {
    List<Task> tasks =
        plans.stream()
            .flatMap(plan -> plan.ownStrategies().stream().map(it -> new Task(plan, it)))
            .toList();
    int threads = Runtime.getRuntime().availableProcessors();
    ParallelWork.run(tasks, threads, () -> task -> prove(task, effort, cancel), listener);
  }

  /** Gives both verdicts on each strategy, in their order, and hunts for no worst maze. */
  public static void verdicts(
      List<LoadedStrategy> strategies,
      int threads,
      CancelIndicator cancel,
      Consumer<List<Verdict>> listener) {
    ParallelWork.run(strategies, threads, () -> loaded -> verdicts(loaded, cancel), listener);
  }

  private static List<Verdict> verdicts(LoadedStrategy loaded, CancelIndicator cancel) {
    Prover prover = new Prover(loaded.plan(), loaded.strategy(), 1, cancel);
    prover.failure(Claim.SHORTEST);
    return Stream.of(Claim.values()).map(prover::verdict).toList();
  }

  private static Findings prove(Task task, double effort, CancelIndicator cancel) {
    Prover prover = new Prover(task.plan, task.strategy, effort, cancel);
    // Either search may meet a failure that changes both verdicts.
    prover.failure(Claim.SHORTEST);
    Optional<MazeRun> worst = prover.worstMaze();
    List<Verdict> verdicts = Stream.of(Claim.values()).map(prover::verdict).toList();
    return new Findings(task.plan.file(), verdicts, worst);
  }
}
