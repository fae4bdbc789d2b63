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
    return new ReachedStep(step, reach, step.accept(new Parts(reach, space)), space);
  }

  /** For a {@code prefer} or a split. */
  public FirstMatch matches() {
    return space.effects().matches((Step.Conditional) step);
  }

  /** Follows what reaches a step into the steps inside it. */
  private record Parts(Reachability reach, SituationSpace space)
      implements Step.Visitor<List<ReachedStep>> {
    @Override
    public List<ReachedStep> visitPrefer(Step.Prefer prefer) {
      return List.of();
    }

    @Override
    public List<ReachedStep> visitExtreme(Step.Extreme extreme) {
      return List.of();
    }

    @Override
    public List<ReachedStep> visitRandom(Step.Random random) {
      return List.of();
    }

    @Override
    public List<ReachedStep> visitChain(Step.Chain chain) {
      List<ReachedStep> parts = new ArrayList<>();
      Reachability before = reach;
      for (Step link : chain.steps()) {
        parts.add(of(link, before, space));
        before = before.after(link);
      }
      return parts;
    }

    @Override
    public List<ReachedStep> visitSplit(Step.Split split) {
      List<ReachedStep> parts = new ArrayList<>();
      FirstMatch matches = space.effects().matches(split);
      for (Step.Branch branch : split.branches()) {
        int index = parts.size();
        parts.add(of(branch.body(), reach.where(ways -> matches.isFirst(index, ways)), space));
      }
      return parts;
    }

    @Override
    public List<ReachedStep> visitCall(Step.Call call) {
      return List.of();
    }
  }
}
