package org.micromouse.dsl.generator;

import java.util.Optional;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;

/**
 * A function from ways to ways that a generator may print: a named rule, or a step inside one or
 * inside a phase.
 *
 * @param number its place among the {@link Routines}, by which a traced build reports it
 * @param owner the rule that the step is written in, or empty for a phase
 */
public record Routine(int number, String name, Step step, Optional<Rule> owner) {
  public boolean isWholeRule() {
    return owner.isPresent() && owner.get().body().origin().equals(step.origin());
  }

  /** Where to send a reader: the rule's name, or the step. */
  public Origin origin() {
    return isWholeRule() ? owner.orElseThrow().origin() : step.origin();
  }

  /** The rule's own comment, if this is a whole rule. */
  public String doc() {
    return isWholeRule() ? owner.orElseThrow().doc() : "";
  }
}
