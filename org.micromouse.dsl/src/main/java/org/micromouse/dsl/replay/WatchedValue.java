package org.micromouse.dsl.replay;

import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Watch;
import org.micromouse.runtime.grid.Numbers;

/**
 * What a {@link Watch} was when a rule was asked.
 *
 * @param way one of {@link Ways}, or none for a value of the mouse's own cell
 */
public record WatchedValue(Watch watch, int way, int value) {
  /** Short, for a table; an unreachable value is infinity. */
  public String text() {
    if (watch.value() instanceof Cond) {
      return value == 0 ? "no" : "yes";
    }
    return value == Numbers.UNREACHABLE ? "∞" : Integer.toString(value);
  }
}
