package org.micromouse.dsl.replay;

import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Watch;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Ways;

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

  /** The same, but a turn weight is added to the number that the contour shows, as in "5+3". */
  public String textIn(Frame frame) {
    if (!(watch.value() instanceof Num.Height height) || value == Numbers.UNREACHABLE) {
      return text();
    }
    int shown =
        height.place() == Place.BEYOND
            ? frame.numberBeyond(height.contourId(), Ways.side(way))
            : frame.numberIn(height.contourId(), frame.cell());
    return shown == value ? text() : shown + "+" + (value - shown);
  }
}
