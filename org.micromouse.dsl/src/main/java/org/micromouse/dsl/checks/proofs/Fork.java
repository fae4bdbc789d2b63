package org.micromouse.dsl.checks.proofs;

import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.space.PositionFormulas;
import org.micromouse.dsl.checks.space.WayView;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Numbers;

/**
 * A cell with two ways of note: an <i>exit</i>, which would be progress, and a <i>detour</i>, which
 * would be none. A search is shown to end by showing that its rule never takes the detour.
 */
abstract class Fork extends ContourValues {
  final Direction exit;
  final Direction detour;

  private Fork(ContourValues known, Direction exit, Direction detour) {
    super(known.terms(), known.reach);
    this.exit = exit;
    this.detour = detour;
  }

  /** The exit leads down a contour, and the detour does not. */
  static Fork onContour(ContourValues known, Flood key, Direction exit, Direction detour) {
    return new Fork(known, exit, detour) {
      @Override
      Term rise(Flood contour, WayView view) {
        if (contour.equals(key) && view.side() == exit) {
          return terms.constant(-1);
        }
        return rise(contour, view, contour.equals(key) && view.side() == detour ? 0 : -1);
      }
    };
  }

  /**
   * The detour has been taken again and again, and the exit has not. The counts are taken to have
   * no cap, and the detour's to lead by just enough to outweigh a step toward a target. A rule that
   * needed a greater lead would reach the real cap in a large maze.
   */
  static Fork onCounts(ContourValues known, Direction exit, Direction detour) {
    return new Fork(known, exit, detour) {
      private static final int LEAD = 3;

      @Override
      public Term visits(WayView view, Place place) {
        return count("visits", view, place);
      }

      @Override
      public Term driven(WayView view) {
        return count("driven", view, Place.BEYOND);
      }

      @Override
      public Term distance(PositionFormulas positions, Cells target, WayView view, Place place) {
        Term here = positions.distance(target, view, Place.HERE);
        if (place == Place.HERE) {
          return here;
        }
        Term rise = view.unknown("the rise of " + target, place, new Range(-1, 1), terms);
        return terms.apply(Num.Operator.ADD, here, rise);
      }

      private Term count(String word, WayView view, Place place) {
        if (place == Place.HERE || view.side() != detour) {
          return view.unknown(word, place, new Range(0, Numbers.MAX_MOVES), terms);
        }
        Term lead =
            view.unknown("the lead in " + word, place, new Range(LEAD, Numbers.MAX_MOVES), terms);
        return terms.apply(Num.Operator.ADD, count(word, WayView.of(exit), place), lead);
      }
    };
  }
}
