package org.micromouse.dsl.checks.space;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.plan.Step;

/**
 * A step, and what reaches it.
 *
 * @param parts the steps of a chain, or the bodies of a split's branches
 */
public record ReachedStep(
    Step step, Reachability reach, List<ReachedStep> parts, SituationSpace space) {
  public static ReachedStep of(Step step, Reachability reach, SituationSpace space) {
    List<ReachedStep> parts = new ArrayList<>();
    if (step instanceof Step.Chain chain) {
      Reachability before = reach;
      for (Step link : chain.steps()) {
        parts.add(of(link, before, space));
        before = before.after(link);
      }
    } else if (step instanceof Step.Split split) {
      FirstMatch matches = space.effects().matches(split);
      for (Step.Branch branch : split.branches()) {
        int index = parts.size();
        parts.add(of(branch.body(), reach.where(ways -> matches.isFirst(index, ways)), space));
      }
    }
    return new ReachedStep(step, reach, parts, space);
  }

  /** For a {@code prefer} or a split. */
  public FirstMatch matches() {
    return space.effects().matches(step);
  }
}
