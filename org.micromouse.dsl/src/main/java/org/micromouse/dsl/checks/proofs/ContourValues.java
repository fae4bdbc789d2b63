package org.micromouse.dsl.checks.proofs;

import java.util.Map;
import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.logic.Terms;
import org.micromouse.dsl.checks.space.RunTimeValues;
import org.micromouse.dsl.checks.space.WayView;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;

/**
 * What is true of every contour: the value beyond an open way differs little from the mouse's own,
 * and the map tells whether the target is within reach.
 */
class ContourValues extends RunTimeValues {
  /** Whether a contour's target can be reached from the mouse. */
  enum Reach {
    YES,
    NO,
    UNKNOWN
  }

  final Map<Flood, Reach> reach;

  ContourValues(Terms terms, Map<Flood, Reach> reach) {
    super(terms);
    this.reach = reach;
  }

  final Terms terms() {
    return terms;
  }

  static Reach reachOf(Flood contour, Knowledge known) {
    if (!(contour.target() instanceof Cells.Kept cells)) {
      return Reach.UNKNOWN;
    }
    boolean isHoped = cells == Cells.Kept.GOAL && contour.through() == Passages.POSSIBLE;
    return isHoped || known.knowsRouteTo(cells) ? Reach.YES : Reach.NO;
  }

  @Override
  public final Term contourValue(Flood contour, WayView view, Place place) {
    if (reach.get(contour) == Reach.NO) {
      return terms.constant(Numbers.UNREACHABLE);
    }
    // The mouse has sensed in its own cell, which is therefore in no set that changes.
    int least = contour.target().isFixed() ? 1 : 2;
    long greatest = reach.get(contour) == Reach.YES ? greatestValue(contour) : Numbers.UNREACHABLE;
    Term here = view.unknown(nameOf(contour), Place.HERE, new Range(least, greatest), terms);
    return place == Place.HERE ? here : terms.apply(Num.Operator.ADD, here, rise(contour, view));
  }

  /** By how much the value beyond a way is greater than the mouse's own. */
  Term rise(Flood contour, WayView view) {
    return rise(contour, view, -1);
  }

  /** At worst the mouse must turn into the way, turn round, come back and turn again. */
  final Term rise(Flood contour, WayView view, int least) {
    String name = "the rise of " + nameOf(contour);
    if (contour.target() == Cells.Kept.START && contour.turnWeight() == 0) {
      // Seen from a single cell, neighbours differ in their colour on a chessboard: none is level.
      Term isUp = view.unknown(name, Place.BEYOND, new Range(least < 0 ? 0 : 1, 1), terms);
      return terms.plus(terms.apply(Num.Operator.ADD, isUp, isUp), -1);
    }
    return view.unknown(name, Place.BEYOND, new Range(least, 1 + 3L * contour.turnWeight()), terms);
  }

  /** Unlike the name of any built-in value. */
  private static String nameOf(Flood contour) {
    return "`" + contour.id() + "`";
  }
}
