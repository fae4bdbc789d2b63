package org.micromouse.dsl.replay;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Ways;

/**
 * How a rule chose at one cell.
 *
 * @param steps never empty; in the order in which they ended, so a split follows its branch
 */
public record Decision(List<StepTrace> steps) {
  private static final String TIE = "a tie goes front, right, left, back";

  public int offered() {
    return steps.get(0).received();
  }

  /** The ways that are left after the whole rule. */
  public int kept() {
    return steps.get(steps.size() - 1).kept();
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
