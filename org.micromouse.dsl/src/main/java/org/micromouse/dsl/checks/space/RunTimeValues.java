package org.micromouse.dsl.checks.space;

import java.util.Locale;
import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.logic.Terms;
import org.micromouse.dsl.checks.logic.Variable;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Place;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.motion.ContestRule;

/**
 * The terms for what is known only in a run. Here each may take any value in its range, whatever
 * the others do. A proof overrides some to say more.
 */
public class RunTimeValues {
  /** The last move before the limit can be a straight. */
  private static final Range MOVES = new Range(0, Numbers.MAX_MOVES + Layout.MAX_SIDE);

  private static final Range COUNTS = new Range(0, Numbers.MAX_COUNT);
  private static final Range COUNTS_HERE = new Range(1, Numbers.MAX_COUNT);

  protected final Terms terms;

  public RunTimeValues(Terms terms) {
    this.terms = terms;
  }

  public final Term moves() {
    return terms.unknown("moves", 0, MOVES);
  }

  public final Term phaseMoves() {
    return terms.unknown("phaseMoves", 0, MOVES);
  }

  /** A move turns by two quarters at most, and a few more turns are made on the spot. */
  public final Term turnSum() {
    return terms.unknown("turnSum", 0, new Range(-8 * MOVES.high(), 8 * MOVES.high()));
  }

  public final Term seconds() {
    return terms.unknown("seconds", 0, new Range(0, Numbers.MAX_SECONDS));
  }

  public final Term secondsLeft() {
    return terms.unknown("secondsLeft", 0, new Range(0, ContestRule.TIME_LIMIT.greatest()));
  }

  public final Term runsLeft() {
    return terms.unknown("runsLeft", 0, new Range(0, ContestRule.RUNS.greatest()));
  }

  public final Term crashes() {
    return terms.unknown("crashes", 0, COUNTS);
  }

  /** Whether a contour's value in some cells is the length of a route between start and goal. */
  public static boolean joinsStartAndGoal(Flood contour, Cells cells) {
    return (contour.target() == Cells.Kept.GOAL && cells == Cells.Kept.START)
        || (contour.target() == Cells.Kept.START && cells == Cells.Kept.GOAL);
  }

  public final Term contourValueAt(Flood contour, Cells cells) {
    boolean isReachable =
        contour.through() == Passages.POSSIBLE && joinsStartAndGoal(contour, cells);
    String where =
        cells instanceof Cells.Named named
            ? named.regionId()
            : cells.toString().toLowerCase(Locale.ROOT);
    return terms.unknown(
        contour.id() + "(" + where + ")",
        0,
        new Range(1, isReachable ? greatestValue(contour) : Numbers.UNREACHABLE));
  }

  public Term visits(WayView view, Place place) {
    return view.unknown("visits", place, place == Place.HERE ? COUNTS_HERE : COUNTS, terms);
  }

  public Term driven(WayView view) {
    return view.unknown("driven", Place.BEYOND, COUNTS, terms);
  }

  /** No rule is asked once the goal is cut off, and the mouse has come from the start. */
  public Term contourValue(Flood contour, WayView view, Place place) {
    boolean isReachable =
        contour.target() == Cells.Kept.START
            || (contour.target() == Cells.Kept.GOAL && contour.through() == Passages.POSSIBLE);
    Range range = new Range(1, isReachable ? greatestValue(contour) : Numbers.UNREACHABLE);
    return view.unknown(contour.id(), place, range, terms);
  }

  /** What {@code manhattan} gives. */
  public Term distance(PositionFormulas positions, Cells target, WayView view, Place place) {
    return positions.distance(target, view, place);
  }

  /** A route to the target passes each cell once at most, and may turn in each. */
  protected final long greatestValue(Flood contour) {
    long cells =
        terms.variable(Variable.WIDTH).range().high()
            * terms.variable(Variable.HEIGHT).range().high();
    return (cells + 1) * (1 + contour.turnWeight());
  }
}
