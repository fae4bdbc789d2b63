package org.micromouse.dsl.replay;

import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.generator.Routine;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Place;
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

  /** The contour that a {@code lowest} or {@code highest} reads and nothing else, if any. */
  Optional<String> contour() {
    return step() instanceof Step.Extreme extreme
            && extreme.value() instanceof Num.Height height
            && height.place() == Place.BEYOND
        ? Optional.of(height.contourId())
        : Optional.empty();
  }

  /** Whether it could not tell several ways apart, since none has a value. */
  boolean isBlind() {
    return !values.isEmpty()
        && Ways.count(received) > 1
        && Ways.sides(received).stream()
            .allMatch(way -> values.get(way.index()) == Numbers.UNREACHABLE);
  }

  /** Why a way that this step received is not among those kept. */
  String whyDropped(Direction way, Frame frame) {
    return step().accept(new Reason(this, way, frame));
  }

  private String noMatch() {
    return ruleName() + " has nothing for this situation";
  }

  /** Starts from the number that the cell shows, to which a turn weight adds. */
  private String value(Direction way, Frame frame) {
    int value = values.get(way.index());
    if (value == Numbers.UNREACHABLE) {
      return "unreachable";
    }
    int shown = contour().map(id -> frame.numberBeyond(id, way)).orElse(value);
    return shown == value
        ? Integer.toString(value)
        : value + " (" + shown + " + " + (value - shown) + " for turning)";
  }

  private record Reason(StepTrace trace, Direction way, Frame frame)
      implements Step.Visitor<String> {
    @Override
    public String visitPrefer(Step.Prefer prefer) {
      return trace.kept == Ways.NONE
          ? trace.noMatch()
          : trace.ruleName()
              + " prefers "
              + prefer.preferences().get(trace.matched).origin().brief();
    }

    @Override
    public String visitExtreme(Step.Extreme extreme) {
      Direction best = Ways.side(Ways.first(trace.kept));
      return extreme.origin().brief()
          + ": "
          + trace.value(way, frame)
          + " against "
          + trace.value(best, frame);
    }

    @Override
    public String visitRandom(Step.Random random) {
      return "random drew another way";
    }

    @Override
    public String visitChain(Step.Chain chain) {
      throw new IllegalStateException("a chain leaves no trace of its own");
    }

    @Override
    public String visitSplit(Step.Split split) {
      return trace.noMatch();
    }

    @Override
    public String visitCall(Step.Call call) {
      throw new IllegalStateException("a call leaves no trace of its own");
    }
  }
}
