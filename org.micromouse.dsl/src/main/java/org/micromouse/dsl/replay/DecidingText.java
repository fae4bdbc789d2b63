package org.micromouse.dsl.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;

/**
 * A piece of source text that took part in a decision.
 *
 * @param rule the rule that contains it; empty if it is written in a phase
 */
public record DecidingText(Origin origin, Optional<Rule> rule) {
  /** The step that decided a frame, then each call and branch that led to it, innermost first. */
  public static List<DecidingText> of(Plan plan, Frame frame) {
    Optional<StepTrace> deciding = frame.decision().flatMap(Decision::decidingStep);
    Optional<Step> root = frame.line().flatMap(Line::rule);
    if (deciding.isEmpty() || root.isEmpty()) {
      return List.of();
    }
    Search search =
        new Search(plan, frame.decision().orElseThrow(), deciding.get(), new ArrayList<>());
    search.leadsToIt(root.get(), Optional.empty());
    return search.found;
  }

  /** Calls and chains are not recorded, so the path to the deciding step is found in the plan. */
  private record Search(
      Plan plan, Decision decision, StepTrace deciding, List<DecidingText> found) {
    boolean leadsToIt(Step step, Optional<Rule> owner) {
      if (step.origin().equals(deciding.step().origin())) {
        return found.add(new DecidingText(deciding.origin(), owner));
      }
      return step.accept(new Inside(this, owner));
    }
  }

  /** Whether the deciding step lies inside a step, or in a rule that it calls. */
  private record Inside(Search search, Optional<Rule> owner) implements Step.Visitor<Boolean> {
    @Override
    public Boolean visitPrefer(Step.Prefer prefer) {
      return false;
    }

    @Override
    public Boolean visitExtreme(Step.Extreme extreme) {
      return false;
    }

    @Override
    public Boolean visitRandom(Step.Random random) {
      return false;
    }

    @Override
    public Boolean visitChain(Step.Chain chain) {
      return chain.steps().stream().anyMatch(part -> search.leadsToIt(part, owner));
    }

    @Override
    public Boolean visitSplit(Step.Split split) {
      return search.decision.steps().stream()
          .filter(trace -> trace.matched() >= 0 && trace.step().origin().equals(split.origin()))
          .anyMatch(trace -> search.leadsToIt(split.branches().get(trace.matched()).body(), owner));
    }

    @Override
    public Boolean visitCall(Step.Call call) {
      Rule called = search.plan.rule(call.ruleId());
      return search.leadsToIt(called.body(), Optional.of(called))
          && search.found.add(new DecidingText(call.origin(), owner));
    }
  }
}
