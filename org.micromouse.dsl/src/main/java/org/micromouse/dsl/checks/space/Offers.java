package org.micromouse.dsl.checks.space;

import java.util.List;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;

/** For each set of ways, the situations in which a rule can be offered it. */
public final class Offers {
  private final Space space;
  private final int[] formulas = new int[Space.SETS];

  private Offers(Space space) {
    this.space = space;
  }

  /** All that the outer walls allow. */
  public static Offers all(Space space) {
    Offers offers = new Offers(space);
    for (int ways = 1; ways < Space.SETS; ways++) {
      offers.formulas[ways] = space.geometry().canOffer(ways);
    }
    return offers;
  }

  /** Those of a search: any open ways, where its end has not come. */
  public Offers of(Action.Search search) {
    Logic logic = space.logic();
    Offers offers = new Offers(space);
    int ended = space.conditions().holds(search.until());
    Usage rule = new Usage(space.plan(), List.of(search.rule()));
    List<Flood> contours = new Usage(space.plan(), rule.all(Cond.Compare.class)).contours();
    for (int ways = 1; ways < Space.SETS; ways++) {
      offers.formulas[ways] =
          logic.and(logic.andNot(formulas[ways], ended), leadsDownhill(ways, contours));
    }
    return offers;
  }

  /** Those of an exploration: never back, and only into unvisited cells. */
  public Offers of(Action.Explore explore) {
    Logic logic = space.logic();
    Offers offers = new Offers(space);
    int ended = space.conditions().holds(explore.until());
    for (int ways = 1; ways < Space.SETS; ways++) {
      int formula = (ways & Ways.BACK) == 0 ? logic.andNot(formulas[ways], ended) : Logic.FALSE;
      for (Direction side : Space.sides(ways)) {
        formula = logic.and(formula, space.conditions().isUnvisited(side));
      }
      offers.formulas[ways] = formula;
    }
    return offers;
  }

  Space space() {
    return space;
  }

  int formula(int ways) {
    return formulas[ways];
  }

  /** Of all open ways, one leads down each plain contour to start or goal, unless at its foot. */
  private int leadsDownhill(int ways, List<Flood> contours) {
    Logic logic = space.logic();
    int formula = Logic.TRUE;
    for (Flood contour : contours) {
      if (contour.through() == Passages.POSSIBLE
          && contour.turnWeight() == 0
          && (contour.target() == Cells.Kept.GOAL || contour.target() == Cells.Kept.START)) {
        Term here = space.values().of(new Num.Height(contour.id(), Place.HERE), View.PLAIN);
        int downhill = space.geometry().isIn(contour.target(), View.PLAIN, Place.HERE);
        for (Direction side : Space.sides(ways)) {
          View view = new View(ways, side, Heading.NORTH);
          Term beyond = space.values().of(new Num.Height(contour.id(), Place.BEYOND), view);
          Term below = logic.terms().plus(here, -1);
          downhill = logic.or(downhill, logic.compare(beyond, Relation.EQUAL, below));
        }
        formula = logic.and(formula, downhill);
      }
    }
    return formula;
  }
}
