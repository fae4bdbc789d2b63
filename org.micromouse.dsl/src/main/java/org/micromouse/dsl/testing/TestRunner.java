package org.micromouse.dsl.testing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.plan.Expectation;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.TestPlan;
import org.micromouse.dsl.testing.TestResult.Failure;

/** Runs a plan's tests. */
public final class TestRunner {
  private TestRunner() {}

  /**
   * One result for each {@code test} block, in the order of the text.
   *
   * @throws CancellationException once the indicator says so
   */
  public static List<TestResult> run(Plan plan, CancelIndicator cancel) {
    RuleTester choices = new RuleTester(plan);
    RunTrial runs = new RunTrial(plan, cancel);
    ByExpectation trials = new ByExpectation(choices, runs);
    List<TestResult> results = new ArrayList<>();
    for (TestPlan test : plan.tests()) {
      long begun = System.nanoTime();
      List<Failure> failures = new ArrayList<>();
      for (Expectation expectation : test.expectations()) {
        failures.addAll(expectation.accept(trials));
      }
      Duration time = Duration.ofNanos(System.nanoTime() - begun);
      results.add(new TestResult(test, List.copyOf(failures), runs.takeWarnings(), time));
    }
    return results;
  }

  private record ByExpectation(RuleTester choices, RunTrial runs)
      implements Expectation.Visitor<List<Failure>> {
    @Override
    public List<Failure> visitChoice(Expectation.Choice choice) {
      return choices.failure(choice).stream().toList();
    }

    @Override
    public List<Failure> visitResult(Expectation.Result result) {
      return runs.failures(result);
    }
  }
}
