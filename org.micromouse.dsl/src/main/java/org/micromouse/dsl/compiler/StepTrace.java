package org.micromouse.dsl.compiler;

import java.util.List;
import org.micromouse.dsl.generator.Routine;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Ways;

/**
 * What one step did at one cell. Sets of ways are {@link Ways}.
 *
 * @param matched the preference or branch that held, counted from 0, or -1
 * @param values for {@code lowest} and {@code highest}, by {@link Direction#index}
 */
public record StepTrace(
    Routine routine, int matched, int received, int kept, List<Integer> values) {
  public Step step() {
    return routine.step();
  }

  /** The branch that a split took, else the step. */
  public Origin origin() {
    return step() instanceof Step.Split split && matched >= 0
        ? split.branches().get(matched).origin()
        : step().origin();
  }

  /** The name of the rule that the step is written in, else the step's own text. */
  public String ruleName() {
    return routine.owner().map(Rule::name).orElseGet(() -> step().origin().brief());
  }

  /** A split that found a branch only passes on what that branch keeps. */
  boolean isOwnChoice() {
    return !(step() instanceof Step.Split) || matched < 0;
  }

  /** Why a way that this step received is not among those kept. */
  String whyDropped(Direction way) {
    if (step() instanceof Step.Prefer prefer && kept != Ways.NONE) {
      Origin preferred = prefer.preferences().get(matched).origin();
      return ruleName() + " prefers " + preferred.brief();
    }
    if (step() instanceof Step.Extreme extreme) {
      Direction best = Ways.side(Ways.first(kept));
      return extreme.origin().brief() + ": " + value(way) + " against " + value(best);
    }
    if (step() instanceof Step.Random) {
      return "random drew another way";
    }
    return ruleName() + " has nothing for this situation";
  }

  private String value(Direction way) {
    int value = values.get(way.index());
    return value == Numbers.UNREACHABLE ? "unreachable" : Integer.toString(value);
  }
}
