package org.micromouse.dsl.checks;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.checks.proofs.Prover;
import org.micromouse.dsl.checks.runs.Failure;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;

/** Gives the verdicts on a file's own strategies, and reports each that is not proved to solve. */
public final class VerdictCheck {
  /** The strategies of a file share the effort of this many. */
  private static final double STRATEGIES_AT_FULL_EFFORT = 4;

  private static final double LEAST_EFFORT = 0.1;

  private final Plan plan;
  private final Reporter reporter;
  private final CancelIndicator cancel;
  private final IdentityHashMap<StrategyPlan, Prover> provers = new IdentityHashMap<>();

  public VerdictCheck(Plan plan, Reporter reporter, CancelIndicator cancel) {
    this.plan = plan;
    this.reporter = reporter;
    this.cancel = cancel;
  }

  /** Reports those gaps at which some run really gets stuck, with its maze. */
  public void confirm(List<PossibleGap> gaps) {
    List<PossibleGap> open = new ArrayList<>(gaps);
    for (StrategyPlan strategy : plan.ownStrategies()) {
      if (open.isEmpty()) {
        return;
      }
      Usage usage = new Usage(plan, strategy.actions());
      if (open.stream().anyMatch(gap -> usage.has(gap.step()))) {
        prover(strategy).failure(Claim.SOLVES).ifPresent(failure -> confirm(open, failure));
      }
    }
  }

  /** The verdicts on some claims, strategy by strategy. */
  public List<Verdict> verdicts(List<Claim> claims) {
    List<Verdict> verdicts = new ArrayList<>();
    for (StrategyPlan strategy : plan.ownStrategies()) {
      Prover prover = prover(strategy);
      // The search for a worse sprint may meet a run that does not finish at all.
      claims.forEach(prover::failure);
      claims.forEach(claim -> verdicts.add(prover.verdict(claim)));
      report(prover);
    }
    return verdicts;
  }

  private void report(Prover prover) {
    prover.failure(Claim.SOLVES).map(Failure::diagnostic).ifPresent(reporter::report);
    Verdict solves = prover.verdict(Claim.SOLVES);
    if (solves.answer() == Verdict.Answer.UNDECIDED) {
      reporter.report(
          Code.UNDECIDED,
          solves.line(),
          "`"
              + solves.strategy()
              + "` is not proved to solve every maze, and none was found that breaks it",
          solves.reason());
    }
  }

  private void confirm(List<PossibleGap> open, Failure failure) {
    Optional<Origin> stuckAt = failure.stuckAt().map(Step::origin);
    for (PossibleGap gap : List.copyOf(open)) {
      if (stuckAt.equals(Optional.of(gap.step().origin()))) {
        Diagnostic error = gap.error();
        String shown = "\n" + failure.message() + "\n" + failure.drawing().stripTrailing();
        reporter.report(
            new Diagnostic(
                error.code(),
                error.origin(),
                error.message(),
                error.advice() + shown,
                error.fixes(),
                Optional.empty()));
        open.remove(gap);
      }
    }
  }

  private Prover prover(StrategyPlan strategy) {
    double share = STRATEGIES_AT_FULL_EFFORT / plan.ownStrategies().size();
    double effort = Math.max(LEAST_EFFORT, Math.min(1, share));
    return provers.computeIfAbsent(strategy, first -> new Prover(plan, strategy, effort, cancel));
  }
}
