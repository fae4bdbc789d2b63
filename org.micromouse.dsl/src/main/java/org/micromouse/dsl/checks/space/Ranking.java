package org.micromouse.dsl.checks.space;

import java.util.List;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.plan.Input;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;

/**
 * How the ways compare under {@code lowest} or {@code highest}. Where run-time values decide, each
 * result that their ranges allow counts as possible, so the formulas may overlap.
 */
final class Ranking {
  private final Logic logic;
  private final int[][] ties = new int[4][4];
  private final int[][] wins = new int[4][4];

  Ranking(Step.Extreme step, int ways, Logic logic, NumberTerms values) {
    this.logic = logic;
    Relation better = step.isLowest() ? Relation.LESS : Relation.GREATER;
    boolean readsHeading = step.reads(Input.COORDINATES_BEYOND);
    for (Heading heading : readsHeading ? Heading.ALL : List.of(Heading.NORTH)) {
      int faces = readsHeading ? values.positions().headingIs(heading) : Logic.TRUE;
      Term[] scores = new Term[4];
      for (int side = 0; side < 4; side++) {
        scores[side] = values.of(step.value(), new WayView(ways, Direction.of(side), heading));
        ties[side][side] = Logic.TRUE;
        for (int other = 0; other < side; other++) {
          int tie = logic.compare(scores[side], Relation.EQUAL, scores[other]);
          int win = logic.compare(scores[side], better, scores[other]);
          allow(ties[other], side, faces, tie);
          ties[side][other] = ties[other][side];
          allow(wins[side], other, faces, win);
          allow(wins[other], side, faces, logic.not(logic.or(tie, win)));
        }
      }
    }
  }

  /** The formula under which the kept ways, and no others, have the best value. */
  int keeps(int kept, int ways) {
    int formula = Logic.TRUE;
    for (Direction best : SituationSpace.sides(kept)) {
      for (Direction side : SituationSpace.sides(ways)) {
        int[][] table = (kept & side.bit()) == 0 ? wins : ties;
        formula = logic.and(formula, table[best.index()][side.index()]);
      }
    }
    return formula;
  }

  private void allow(int[] row, int column, int faces, int formula) {
    row[column] = logic.choose(faces, logic.forSomeRun(formula), row[column]);
  }
}
