package org.micromouse.dsl.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.generator.PlanParts;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;

/**
 * A stretch of text that had a hand in a decision.
 *
 * @param rule the one that it is written in; empty if it stands in a phase's line
 */
public record Decider(Origin origin, Optional<Rule> rule) {
  /** The deciding step, then each table entry, branch or step that led to it, inmost first. */
  public static List<Decider> of(Decision decision) {
    List<Decider> deciders = new ArrayList<>();
    Optional<StepTrace> deciding = decision.decidingStep();
    if (deciding.isEmpty()) {
      return deciders;
    }
    StepTrace inner = deciding.get();
    deciders.add(new Decider(inner.origin(), inner.routine().owner()));
    List<StepTrace> steps = decision.steps();
    for (StepTrace outer : steps.subList(steps.lastIndexOf(inner) + 1, steps.size())) {
      Optional<Step> part = partThatRan(inner, outer);
      if (part.isPresent()) {
        Origin origin = outer.step() instanceof Step.Split ? outer.origin() : part.get().origin();
        deciders.add(new Decider(origin, outer.routine().owner()));
        inner = outer;
      }
    }
    return deciders;
  }

  private static Optional<Step> partThatRan(StepTrace inner, StepTrace outer) {
    Optional<String> called =
        inner.routine().owner().filter(rule -> rule.body().equals(inner.step())).map(Rule::id);
    return PlanParts.stepsIn(outer.step()).stream()
        .filter(
            part ->
                part.equals(inner.step())
                    || (part instanceof Step.Call call
                        && called.equals(Optional.of(call.ruleId()))))
        .findFirst();
  }
}
