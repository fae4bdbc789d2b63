package org.micromouse.dsl.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.checks.logic.Variable;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.testing.Programs;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.RandomStrategies;

/** A wrong formula seldom changes a message, so this compares the formulas themselves. */
class StepEffectsTest {
  @Test
  void aRandomRuleKeepsWhatItsCompiledJavaKeepsInEverySituation() {
    for (int seed = 0; seed < 60; seed++) {
      var rules = new RandomStrategies(seed).withGaps().withoutRunTimeValues().withNumbersBelow(5);
      var text = rules.declarations(2);
      var layout = RandomMazes.solvable(seed, 1, 6).get(0).layout();
      compare(text, layout);
    }
  }

  private static void compare(String text, Layout layout) {
    var plan = Programs.plan(text);
    var compiled = StrategyCompiler.rules(plan);
    var space = SituationSpace.of(plan, Arena.of(layout), new Budget(() -> false));
    var logic = space.logic();
    for (var offer : Probes.offers(layout)) {
      int x = logic.compare(logic.terms().variable(Variable.X), Relation.EQUAL, offer.cell().x());
      int y = logic.compare(logic.terms().variable(Variable.Y), Relation.EQUAL, offer.cell().y());
      int here = logic.and(logic.and(x, y), space.positions().headingIs(offer.heading()));
      var spread = space.effects().keeps(plan.rule("r1").body(), offer.ways());
      var foreseen =
          IntStream.range(0, SituationSpace.SETS)
              .filter(kept -> logic.isTypical(logic.and(here, spread[kept])));
      assertThat(foreseen.toArray())
          .as("%s in%n%s", offer, text)
          .containsExactly(
              compiled.keeps("r1", layout, offer.cell(), offer.heading(), offer.ways()));
    }
  }
}
