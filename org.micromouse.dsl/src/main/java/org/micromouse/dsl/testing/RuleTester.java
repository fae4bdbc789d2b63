package org.micromouse.dsl.testing;

import com.google.common.base.Suppliers;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.micromouse.dsl.checks.space.Witness;
import org.micromouse.dsl.compiler.CompiledRules;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.plan.Expectation;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.testing.TestResult.Failure;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;

/** Checks a test's expectations about a rule by running the rule's compiled Java. */
final class RuleTester {
  private final Plan plan;
  private final Supplier<CompiledRules> rules;

  RuleTester(Plan plan) {
    this.plan = plan;
    this.rules = Suppliers.memoize(() -> StrategyCompiler.rules(plan));
  }

  Optional<Failure> failure(Expectation.Choice choice) {
    Layout layout = layoutFor(choice.cell());
    String place = choice.cell() + " heading " + choice.heading().word();
    for (Direction side : Ways.sides(choice.offered())) {
      Cell beyond = choice.cell().next(choice.heading().turned(side));
      if (!layout.contains(choice.cell().x(), choice.cell().y())
          || !layout.contains(beyond.x(), beyond.y())) {
        String maze = layout.width() + "x" + layout.height();
        return Optional.of(
            Failure.of(
                choice.origin(),
                side.word()
                    + " cannot be offered at "
                    + place
                    + ": it leads out of the "
                    + maze
                    + " maze, so give another cell or heading"));
      }
    }
    int kept =
        rules
            .get()
            .keeps(choice.ruleId(), layout, choice.cell(), choice.heading(), choice.offered());
    boolean chooses =
        switch (choice.claim()) {
          case CHOOSES -> true;
          case KEEPS -> false;
        };
    int actual = chooses ? Ways.first(kept) : kept;
    if (actual == choice.expected()) {
      return Optional.empty();
    }
    return Optional.of(
        Failure.of(
            choice.origin(),
            String.format(
                Locale.ROOT,
                "expected %s, but `%s` %s %s at %s, offered %s",
                Witness.list(choice.expected()),
                plan.rule(choice.ruleId()).name(),
                chooses ? "chooses" : "keeps",
                actual == Ways.NONE ? "no way" : Witness.list(actual),
                place,
                Witness.list(choice.offered()))));
  }

  /** The declared maze, else the classic one, or one twice or four times as wide if need be. */
  private Layout layoutFor(Cell cell) {
    int side = Layout.CLASSIC.width();
    while (side <= Math.max(cell.x(), cell.y())) {
      side *= 2;
    }
    return plan.arena().layout(side, side);
  }
}
