package org.micromouse.dsl.checks;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.checks.space.OfferFormulas;
import org.micromouse.dsl.checks.space.Reachability;
import org.micromouse.dsl.checks.space.ReachedStep;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.plan.Constant;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RegionPlan;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.StrategyPlan;

/** Checks a file's own declarations over every size, cell, heading and offer. */
public final class ExactChecks {
  /** The work that one declaration or phase may take. */
  static final int STEPS_PER_PART = 4_000_000;

  private static final int STEPS_PER_FILE = 4 * STEPS_PER_PART;

  private final Plan plan;
  private final Reporter reporter;
  private final Budget budget;
  private final SituationSpace space;
  private final OfferFormulas everyOffer;
  private final DeadCodeCheck deadCode;
  private final CoverageCheck coverage;
  private final ArithmeticCheck arithmetic;
  private final PlaceCheck places;
  private final RouteCheck routes;
  private boolean hasGivenUp;

  private ExactChecks(Plan plan, MouseFile model, Reporter reporter, CancelIndicator cancel) {
    this.plan = plan;
    this.reporter = reporter;
    budget = new Budget(cancel);
    space = SituationSpace.of(plan, plan.arena(), budget);
    everyOffer = OfferFormulas.all(space);
    RuleFixes fixes = new RuleFixes(model);
    deadCode = new DeadCodeCheck(reporter, fixes);
    coverage = new CoverageCheck(space, reporter, fixes, new TableFixes(model, plan));
    arithmetic = new ArithmeticCheck(space, reporter);
    places = new PlaceCheck(space, reporter);
    routes = new RouteCheck(plan, Origins.source(model), reporter);
  }

  /**
   * Reports what is wrong with a plan; its model gives the quick fixes their places.
   *
   * @return the gaps that only a run can confirm
   * @throws CancellationException once the indicator says so
   */
  public static List<PossibleGap> check(
      Plan plan, MouseFile model, Reporter reporter, CancelIndicator cancel) {
    ExactChecks checks = new ExactChecks(plan, model, reporter, cancel);
    checks.checkAll();
    return checks.coverage.possibleGaps();
  }

  private void checkAll() {
    Reachability anywhere = Reachability.of(everyOffer);
    for (Constant constant : plan.constants().values()) {
      attempt(constant.origin(), () -> arithmetic.checkConstant(constant.value(), anywhere));
    }
    for (RegionPlan region : plan.regions().values()) {
      for (RegionPlan.Box box : region.boxes()) {
        attempt(box.origin(), () -> check(box, anywhere));
      }
    }
    for (Rule rule : plan.rules().values()) {
      attempt(rule.origin(), () -> check(rule, anywhere));
    }
    for (StrategyPlan strategy : plan.ownStrategies()) {
      RamCheck.check(plan, strategy, reporter);
      routes.check(strategy.actions());
      for (Line line : Line.of(strategy.actions())) {
        attempt(line.action().origin(), () -> check(line, anywhere));
      }
    }
  }

  private void check(RegionPlan.Box box, Reachability anywhere) {
    places.checkInside(box);
    for (Num corner : box.coordinates()) {
      arithmetic.checkConstant(corner, anywhere);
    }
  }

  /** What one use of a rule with parameters never reaches, another use may. */
  private void check(Rule rule, Reachability anywhere) {
    ReachedStep body = ReachedStep.of(rule.body(), anywhere, space);
    coverage.checkSplits(body);
    if (!rule.hasArguments()) {
      deadCode.check(body);
    }
    arithmetic.check(body);
  }

  /** Only dead code is judged over every offer; the rest matters where the phase can meet it. */
  private void check(Line line, Reachability anywhere) {
    line.condition().ifPresent(until -> arithmetic.checkUntil(until, anywhere));
    if (line.rule().isEmpty()) {
      return;
    }
    OfferFormulas offers = everyOffer.of(line.action()).orElseThrow();
    ReachedStep phase = ReachedStep.of(line.rule().get(), Reachability.of(offers), space);
    coverage.checkSplits(phase);
    coverage.checkPhase(phase, line.action());
    deadCode.check(ReachedStep.of(line.rule().get(), anywhere, space));
    arithmetic.check(phase);
  }

  /** Checks one of the file's own parts, unless that takes too long. */
  private void attempt(Origin part, Runnable check) {
    if (hasGivenUp || reporter.isFull() || !part.file().equals(plan.file())) {
      return;
    }
    try {
      budget.grant(Math.min(STEPS_PER_PART, STEPS_PER_FILE - budget.spent()));
      check.run();
    } catch (Budget.Exceeded | StackOverflowError tooMuch) {
      hasGivenUp = budget.spent() > STEPS_PER_FILE || tooMuch instanceof StackOverflowError;
      reporter.report(
          Code.TOO_COMPLEX,
          part,
          "this has too many cases to prove within the limit of "
              + Limits.format(hasGivenUp ? STEPS_PER_FILE : STEPS_PER_PART)
              + (hasGivenUp
                  ? " steps a file, so it and the rest are not fully checked"
                  : " steps, so it is not fully checked"),
          "declare the size and goal in a `maze` block, or use fewer different conditions");
    }
  }
}
