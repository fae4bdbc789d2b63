package org.micromouse.dsl.checks.space;

import java.util.List;
import java.util.Optional;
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
public final class OfferFormulas {
  private final SituationSpace space;
  private final int[] formulas = new int[SituationSpace.SETS];

  private OfferFormulas(SituationSpace space) {
    this.space = space;
  }

  /** Every offer that the outer walls allow. */
  public static OfferFormulas all(SituationSpace space) {
    OfferFormulas offers = new OfferFormulas(space);
    for (int ways = 1; ways < SituationSpace.SETS; ways++) {
      offers.formulas[ways] = space.positions().canOffer(ways);
    }
    return offers;
  }

  /** Those that an action makes to its rule; empty if it has no rule. */
  public Optional<OfferFormulas> of(Action action) {
    return action.accept(new ByAction());
  }

  /** A search offers any open ways, while its {@code until} does not hold. */
  private OfferFormulas ofSearch(Action.Search search) {
    Logic logic = space.logic();
    OfferFormulas offers = new OfferFormulas(space);
    int ended = space.conditions().holds(search.until());
    Usage rule = new Usage(space.plan(), List.of(search.rule()));
    List<Flood> contours = new Usage(space.plan(), rule.all(Cond.Compare.class)).contours();
    for (int ways = 1; ways < SituationSpace.SETS; ways++) {
      offers.formulas[ways] =
          logic.and(logic.andNot(formulas[ways], ended), leadsDownhill(ways, contours));
    }
    return offers;
  }

  /** An exploration offers only ways into unvisited cells, and never the way back. */
  private OfferFormulas ofExplore(Action.Explore explore) {
    Logic logic = space.logic();
    OfferFormulas offers = new OfferFormulas(space);
    int ended = space.conditions().holds(explore.until());
    for (int ways = 1; ways < SituationSpace.SETS; ways++) {
      int formula = (ways & Ways.BACK) == 0 ? logic.andNot(formulas[ways], ended) : Logic.FALSE;
      for (Direction side : SituationSpace.sides(ways)) {
        formula = logic.and(formula, space.conditions().isUnvisited(side));
      }
      offers.formulas[ways] = formula;
    }
    return offers;
  }

  SituationSpace space() {
    return space;
  }

  int formula(int ways) {
    return formulas[ways];
  }

  /**
   * For each plain contour to the start or goal: the mouse is at the target, or one of the open
   * ways leads to a cell that is one lower.
   */
  private int leadsDownhill(int ways, List<Flood> contours) {
    Logic logic = space.logic();
    int formula = Logic.TRUE;
    for (Flood contour : contours) {
      if (contour.through() == Passages.POSSIBLE
          && contour.turnWeight() == 0
          && (contour.target() == Cells.Kept.GOAL || contour.target() == Cells.Kept.START)) {
        Term here = space.values().of(new Num.Height(contour.id(), Place.HERE), WayView.PLAIN);
        int downhill = space.positions().isIn(contour.target(), WayView.PLAIN, Place.HERE);
        for (Direction side : SituationSpace.sides(ways)) {
          WayView view = new WayView(ways, side, Heading.NORTH);
          Term beyond = space.values().of(new Num.Height(contour.id(), Place.BEYOND), view);
          Term below = logic.terms().plus(here, -1);
          downhill = logic.or(downhill, logic.compare(beyond, Relation.EQUAL, below));
        }
        formula = logic.and(formula, downhill);
      }
    }
    return formula;
  }

  private final class ByAction implements Action.Visitor<Optional<OfferFormulas>> {
    @Override
    public Optional<OfferFormulas> visitSearch(Action.Search search) {
      return Optional.of(ofSearch(search));
    }

    @Override
    public Optional<OfferFormulas> visitExplore(Action.Explore explore) {
      return Optional.of(ofExplore(explore));
    }

    @Override
    public Optional<OfferFormulas> visitGo(Action.Go go) {
      return Optional.empty();
    }

    @Override
    public Optional<OfferFormulas> visitSprint(Action.Sprint sprint) {
      return Optional.empty();
    }

    @Override
    public Optional<OfferFormulas> visitCompleteDeadEnds(Action.CompleteDeadEnds complete) {
      return Optional.empty();
    }

    @Override
    public Optional<OfferFormulas> visitRepeat(Action.Repeat repeat) {
      return Optional.empty();
    }

    @Override
    public Optional<OfferFormulas> visitRepeatUntil(Action.RepeatUntil repeat) {
      return Optional.empty();
    }
  }
}
