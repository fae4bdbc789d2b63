package org.micromouse.dsl.generator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;

/** Gives each rule, and each step inside a rule or a phase, a function of its own. */
public final class Routines {
  private final Identifiers identifiers;
  private final List<Routine> all = new ArrayList<>();
  private final Map<String, String> ruleNames = new HashMap<>();
  private final IdentityHashMap<Step, String> stepNames = new IdentityHashMap<>();

  /** The rules' own names are claimed first, so that no made-up name takes one. */
  public Routines(List<Rule> rules, List<Line> lines, Identifiers identifiers) {
    this.identifiers = identifiers;
    for (Rule rule : rules) {
      ruleNames.put(rule.id(), identifiers.claim(rule.id()));
    }
    for (Rule rule : rules) {
      add(ofRule(rule.id()), rule.body(), Optional.of(rule));
    }
    for (Line line : lines) {
      Optional<Step> rule = line.rule().filter(step -> !(step instanceof Step.Call));
      if (rule.isPresent()) {
        add(identifiers.claim("phase" + line.number() + "Rule"), rule.get(), Optional.empty());
      }
    }
  }

  /** Each after those that it calls. */
  public List<Routine> all() {
    return Collections.unmodifiableList(all);
  }

  public String ofRule(String ruleId) {
    return Objects.requireNonNull(ruleNames.get(ruleId));
  }

  /** The function to call for a step. */
  public String of(Step step) {
    return step instanceof Step.Call call
        ? ofRule(call.ruleId())
        : Objects.requireNonNull(stepNames.get(step));
  }

  private void add(String name, Step step, Optional<Rule> owner) {
    List<Step> parts = step.parts();
    for (int i = 0; i < parts.size(); i++) {
      Step part = parts.get(i);
      if (!(part instanceof Step.Call) && !stepNames.containsKey(part)) {
        String kind = step instanceof Step.Chain ? "Step" : "Branch";
        add(identifiers.claim(name + kind + (i + 1)), part, owner);
      }
    }
    stepNames.put(step, name);
    all.add(new Routine(all.size(), name, step, owner));
  }
}
