package org.micromouse.dsl.checks.space;

import java.util.Optional;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.plan.Action;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Ways;

/** For each set of ways, the situations in which a rule can be offered it. */
public final class OfferFormulas {
  private final SituationSpace space;
  private final int[] formulas = new int[SituationSpace.SETS];

  private OfferFormulas(SituationSpace space) {
    this.space = space;
  }

  /** All that the outer walls allow. */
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

  /** Those of a search: any open ways, where its end has not come. */
  private OfferFormulas ofSearch(Action.Search search) {
    Logic logic = space.logic();
    OfferFormulas offers = new OfferFormulas(space);
    int ended = space.conditions().holds(search.until());
    for (int ways = 1; ways < SituationSpace.SETS; ways++) {
      offers.formulas[ways] = logic.andNot(formulas[ways], ended);
    }
    return offers;
  }

  /** Those of an exploration: never back, and only into unvisited cells. */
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

    @Override
    public Optional<OfferFormulas> visitWhen(Action.When when) {
      return Optional.empty();
    }
  }
}
