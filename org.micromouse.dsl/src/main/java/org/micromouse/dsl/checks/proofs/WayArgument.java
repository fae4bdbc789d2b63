package org.micromouse.dsl.checks.proofs;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.checks.space.WayView;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Ways;

/** Shows that the rule of a phase always leaves a way. */
final class WayArgument {
  private static final String CLAIM = "the rule always leaves a way";

  private final LineFormulas phase;
  private final Step rule;
  private final boolean isExplore;
  private final Logic logic;

  WayArgument(LineFormulas phase, Logic logic) {
    this.phase = phase;
    this.logic = logic;
    rule = phase.line.rule().orElseThrow();
    isExplore = phase.line.action() instanceof Action.Explore;
  }

  /** Judges the moments at which the rule may be asked. */
  void check(Set<Knowledge> moments) throws Obstacle {
    Origin line = phase.line.action().origin();
    Map<LineFormulas.Setting, Integer> asked = new LinkedHashMap<>();
    for (Knowledge known : moments) {
      // Only a start that lies in the goal can have no open way at all.
      if (!isExplore && known.has(Knowledge.AT_START | Knowledge.AT_GOAL | Knowledge.EXPLORED)) {
        int isShutIn = isOffered(phase.setting(known), Ways.NONE);
        if (logic.isPossible(logic.and(phase.goingOn(known), isShutIn))) {
          throw new Obstacle(line, "the phase ends at once if the start lies in the goal");
        }
      }
      asked.merge(phase.setting(known), phase.goingOn(known), logic::or);
    }
    for (Map.Entry<LineFormulas.Setting, Integer> entry : asked.entrySet()) {
      SituationSpace space = entry.getKey().space();
      for (int ways = 1; ways < SituationSpace.SETS; ways++) {
        int fails = space.effects().fails(rule, ways);
        if (fails != Logic.FALSE) {
          int stuck =
              logic.and(logic.and(fails, isOffered(entry.getKey(), ways)), entry.getValue());
          if (logic.isPossible(stuck)) {
            throw new Obstacle(line, CLAIM, Optional.of(space.witness(stuck, ways)));
          }
        }
      }
    }
  }

  private int isOffered(LineFormulas.Setting setting, int ways) {
    int formula = setting.space().positions().canOffer(ways);
    if (!isExplore) {
      for (Flood contour : phase.usage.contours()) {
        formula = logic.and(formula, leadsDown(setting.values(), contour, ways));
      }
      return formula;
    }
    for (Direction side : SituationSpace.sides(ways)) {
      formula = logic.and(formula, setting.space().conditions().isUnvisited(side));
    }
    return (ways & Ways.BACK) == 0 ? formula : Logic.FALSE;
  }

  /** Of all open ways one leads down, unless the mouse is at the target or cut off from it. */
  private int leadsDown(ContourValues values, Flood contour, int ways) {
    Term here = values.contourValue(contour, WayView.PLAIN, Place.HERE);
    int formula =
        logic.or(
            logic.compare(here, Relation.EQUAL, 1),
            logic.compare(here, Relation.EQUAL, Numbers.UNREACHABLE));
    for (Direction side : SituationSpace.sides(ways)) {
      Term rise = values.rise(contour, WayView.of(side));
      formula = logic.or(formula, logic.compare(rise, Relation.EQUAL, -1));
    }
    return formula;
  }
}
