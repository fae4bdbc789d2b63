package org.micromouse.dsl.checks.proofs;

import java.util.Optional;
import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.space.WayView;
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

  /** By how much the detour's counts lead the exit's; empty if nothing is known of that. */
  private final Optional<Range> lead;

  private Fork(ContourValues known, Direction exit, Direction detour, Optional<Range> lead) {
    super(known.terms(), known.reach);
    this.exit = exit;
    this.detour = detour;
    this.lead = lead;
  }

  /**
   * The exit leads down a contour, and the detour does not. On a circle the detour's counts reach
   * their cap, so in the end the exit's are no greater.
   */
  static Fork onContour(
      ContourValues known, Flood key, Direction exit, Direction detour, boolean isOnCircle) {
    Optional<Range> lead = Optional.of(new Range(0, Numbers.MAX_COUNT)).filter(it -> isOnCircle);
    return new Fork(known, exit, detour, lead) {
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
   * no cap, and the detour's to lead by as little as one. A rule that needs a greater lead piles
   * counts up from cell to cell, and reaches the real cap in a large maze.
   */
  static Fork onCounts(ContourValues known, Direction exit, Direction detour) {
    return new Fork(known, exit, detour, Optional.of(new Range(1, Numbers.MAX_MOVES))) {};
  }

  @Override
  public final Term visits(WayView view, Place place) {
    return lead.isEmpty() ? super.visits(view, place) : count("visits", view, place);
  }

  @Override
  public final Term driven(WayView view) {
    return lead.isEmpty() ? super.driven(view) : count("driven", view, Place.BEYOND);
  }

  private Term count(String word, WayView view, Place place) {
    Range ahead = lead.orElseThrow();
    if (place == Place.HERE || view.side() != detour) {
      return view.unknown(word, place, new Range(0, ahead.high()), terms);
    }
    Term more = view.unknown("the lead in " + word, place, ahead, terms);
    return terms.apply(Num.Operator.ADD, count(word, WayView.of(exit), place), more);
  }
}
