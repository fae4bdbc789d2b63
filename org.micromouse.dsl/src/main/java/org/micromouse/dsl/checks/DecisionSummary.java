package org.micromouse.dsl.checks;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.checks.DecisionTable.Basis;
import org.micromouse.dsl.checks.DecisionTable.Entry;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Ways;

/** The way that a rule takes of each offer, summed up for a part of the maze. */
final class DecisionSummary {
  private final Logic logic;

  /** By offer and by way taken, which may be none: where some run takes that way. */
  private final int[][] taken = new int[SituationSpace.SETS][SituationSpace.SETS];

  DecisionSummary(SituationSpace space, Step rule) {
    logic = space.logic();
    for (int offer = 1; offer < SituationSpace.SETS; offer++) {
      int[] spread = space.effects().keeps(rule, offer);
      for (int kept = 0; kept < SituationSpace.SETS; kept++) {
        int formula = logic.and(logic.forSomeRun(spread[kept]), space.positions().canOffer(offer));
        taken[offer][Ways.first(kept)] = logic.or(taken[offer][Ways.first(kept)], formula);
      }
    }
  }

  Entry where(int place) {
    // For each offer, a bit for each result that it can have.
    int[] results = new int[SituationSpace.SETS];
    int offerable = Ways.NONE;
    boolean mayBeStuck = false;
    boolean variesByCell = false;
    boolean variesByRun = false;
    for (int offer = 1; offer < SituationSpace.SETS; offer++) {
      int otherResults = Logic.FALSE;
      for (int way = 0; way < SituationSpace.SETS; way++) {
        int here = logic.and(place, taken[offer][way]);
        if (logic.isTypical(here)) {
          variesByCell |= results[offer] != 0;
          variesByRun |= logic.isTypical(logic.and(here, otherResults));
          mayBeStuck |= way == Ways.NONE;
          otherResults = logic.or(otherResults, here);
          results[offer] |= 1 << way;
          offerable |= offer;
        }
      }
    }
    List<Direction> order = new ArrayList<>();
    int left = offerable;
    for (int way = winner(results, left); way != Ways.NONE; way = winner(results, left)) {
      order.add(Ways.side(way));
      left -= way;
    }
    Basis basis = isAlwaysStuck(results, left) ? Basis.ORDER : Basis.WAYS;
    basis = variesByRun ? Basis.RUN : variesByCell ? Basis.CELL : basis;
    return new Entry(offerable == Ways.NONE ? Basis.NO_CELL : basis, order, mayBeStuck);
  }

  /**
   * The way that is taken whenever it is offered with any others of these ways, if there is one.
   */
  private static int winner(int[] results, int ways) {
    for (Direction side : SituationSpace.sides(ways)) {
      boolean wins = true;
      for (int offer = ways; offer != Ways.NONE; offer = (offer - 1) & ways) {
        wins &= (offer & side.bit()) == 0 || (results[offer] & ~(1 << side.bit())) == 0;
      }
      if (wins) {
        return side.bit();
      }
    }
    return Ways.NONE;
  }

  private static boolean isAlwaysStuck(int[] results, int ways) {
    for (int offer = ways; offer != Ways.NONE; offer = (offer - 1) & ways) {
      if ((results[offer] & ~(1 << Ways.NONE)) != 0) {
        return false;
      }
    }
    return true;
  }
}
