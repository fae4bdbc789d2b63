package org.micromouse.dsl.replay;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.testing.Programs;
import org.micromouse.testing.RandomMazes;

class DecidingTextTest {
  @Test
  void leadsFromTheDecidingStepOutThroughTheBranchThatWasTaken() {
    var plan =
        Programs.plan(
            """
            rule outer = highest x then split {
              when x > 0 -> rightHand
              otherwise  -> leftHand then rightHand
            }
            strategy S { explore by outer until at goal }
            """);
    var maze =
        RandomMazes.drawn(
            """
            +---+---+
            |   | G |
            +   +   +
            | S     |
            +---+---+
            """);
    var frames = StrategyCompiler.trace(plan, plan.strategies().get(0)).replay(maze).frames();

    assertThat(DecidingText.of(plan, frames.get(0)))
        .map(it -> it.rule().map(Rule::name).orElse("phase") + ": " + it.origin().text())
        .containsExactly(
            "leftHand: prefer left, front, right, back", "outer: leftHand", "phase: outer");
    assertThat(DecidingText.of(plan, frames.get(1)))
        .as("the way back, which no rule chooses")
        .isEmpty();
  }
}
