package org.micromouse.dsl.checks.space;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.plan.Step;

/**
 * A step, and what reaches it.
 *
 * @param parts the steps of a chain, or the bodies of a split's branches
 */
public record Site(Step step, Reach reach, List<Site> parts, Space space) {
  public static Site of(Step step, Reach reach, Space space) {
    List<Site> parts = new ArrayList<>();
    if (step instanceof Step.Chain chain) {
      Reach before = reach;
      for (Step link : chain.steps()) {
        parts.add(of(link, before, space));
        before = before.after(link);
      }
    } else if (step instanceof Step.Split split) {
      Matches matches = space.transfers().matches(split);
      for (Step.Branch branch : split.branches()) {
        int index = parts.size();
        parts.add(of(branch.body(), reach.where(ways -> matches.isFirst(index, ways)), space));
      }
    }
    return new Site(step, reach, parts, space);
  }

  /** For a {@code prefer} or a split. */
  public Matches matches() {
    return space.transfers().matches(step);
  }
}
