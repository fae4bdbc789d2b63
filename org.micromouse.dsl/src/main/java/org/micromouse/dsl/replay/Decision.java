package org.micromouse.dsl.replay;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.Watch;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Ways;

/**
 * How a rule chose at one cell.
 *
 * @param steps never empty; in the order in which they ended, so a split follows its branch
 */
public record Decision(List<StepTrace> steps, List<WatchedValue> watched) {
  private static final String TIE = "a tie goes front, right, left, back";

  public int offered() {
    return steps.get(0).received();
  }

  /** The ways that are left after the whole rule. */
  public int kept() {
    return steps.get(steps.size() - 1).kept();
  }

  /** The watched values, and then those by which each {@code lowest} and {@code highest} chose. */
  public List<WatchedValue> values() {
    List<WatchedValue> values = new ArrayList<>(watched);
    for (StepTrace step : steps) {
      if (step.step() instanceof Step.Extreme extreme && step.contour().isEmpty()) {
        Watch watch = new Watch(extreme.origin().brief(), extreme.value());
        Ways.sides(step.received())
            .forEach(
                way ->
                    values.add(new WatchedValue(watch, way.bit(), step.values().get(way.index()))));
      }
    }
    return values;
  }

  /** The last step that dropped a way; empty if none did. */
  public Optional<StepTrace> decidingStep() {
    return steps.stream()
        .filter(step -> step.isOwnChoice() && step.kept() != step.received())
        .reduce((earlier, later) -> later);
  }

  /** Such as "by rightHand" or "the only way". */
  public String whyChosen() {
    if (Ways.count(offered()) == 1) {
      return "the only way";
    }
    Optional<String> rule = decidingStep().map(step -> "by " + step.ruleName());
    String blind =
        steps.stream()
            .filter(StepTrace::isBlind)
            .findFirst()
            .map(step -> "; " + step.origin().brief() + " tied, as every value is unreachable")
            .orElse("");
    if (Ways.count(kept()) > 1) {
      return rule.map(by -> by + ", then ").orElse("") + "as " + TIE + blind;
    }
    return rule.orElse("") + blind;
  }

  Map<Direction, String> losers(Frame frame) {
    Map<Direction, String> losers = new LinkedHashMap<>();
    for (Direction way : Ways.sides(offered() & ~Ways.first(kept()))) {
      losers.put(
          way,
          steps.stream()
              .filter(step -> (step.received() & ~step.kept() & way.bit()) != 0)
              .findFirst()
              .map(step -> step.whyDropped(way, frame))
              .orElse(TIE));
    }
    return losers;
  }
}
