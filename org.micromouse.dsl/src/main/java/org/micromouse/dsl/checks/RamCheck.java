package org.micromouse.dsl.checks;

import java.util.List;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.c.CGenerator;
import org.micromouse.dsl.generator.c.RamUse;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.StrategyPlan.RamBudget;

/** Holds a strategy's C against the RAM budget that it states. */
final class RamCheck {
  private RamCheck() {}

  static void check(Plan plan, StrategyPlan strategy, Reporter reporter) {
    if (strategy.ramBudget().isEmpty()) {
      return;
    }
    RamBudget budget = strategy.ramBudget().get();
    Origin line = budget.origin();
    try {
      RamUse needed = CGenerator.ramUse(plan, strategy, GeneratorOptions.DEFAULT);
      if (needed.total() > budget.bytes()) {
        Edit raised = new Edit(line.offset(), line.length(), "ram budget " + needed.total());
        reporter.report(
            Code.OVER_BUDGET,
            line,
            "as C, `"
                + strategy.name()
                + "` needs "
                + needed.inWords()
                + ", which is more than "
                + budget.bytes(),
            "raise the budget, or do without `visits`, `driven`, turn weights or"
                + " `complete dead ends`, or return to the `nearest` crossroad",
            new Fix("Raise the budget to " + needed.total(), List.of(raised)));
      }
    } catch (GeneratorException refusal) {
      reporter.report(
          Code.OVER_BUDGET,
          line,
          "a RAM budget is for C, but " + refusal.getMessage(),
          "mend line " + refusal.origin().line() + ", or remove the budget");
    }
  }
}
