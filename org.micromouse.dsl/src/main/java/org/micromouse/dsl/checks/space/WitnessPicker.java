package org.micromouse.dsl.checks.space;

import static org.micromouse.dsl.checks.logic.Variable.GOAL_GREATEST_X;
import static org.micromouse.dsl.checks.logic.Variable.GOAL_GREATEST_Y;
import static org.micromouse.dsl.checks.logic.Variable.GOAL_LEAST_X;
import static org.micromouse.dsl.checks.logic.Variable.GOAL_LEAST_Y;
import static org.micromouse.dsl.checks.logic.Variable.HEADING;
import static org.micromouse.dsl.checks.logic.Variable.HEIGHT;
import static org.micromouse.dsl.checks.logic.Variable.START_X;
import static org.micromouse.dsl.checks.logic.Variable.START_Y;
import static org.micromouse.dsl.checks.logic.Variable.WIDTH;
import static org.micromouse.dsl.checks.logic.Variable.X;
import static org.micromouse.dsl.checks.logic.Variable.Y;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.logic.Variable;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;

/** Picks, of the situations that show a fault, the one that is easiest to picture. */
final class WitnessPicker {
  private static final int CLASSIC_SIDE = Layout.CLASSIC.width();

  private final SituationSpace space;
  private final Logic logic;
  private int left;

  WitnessPicker(SituationSpace space) {
    this.space = space;
    this.logic = space.logic();
  }

  /**
   * Filters in the order to try them: a typical maze first, and a cell that the mouse can have
   * driven into. Each narrows a formula to such situations, or gives false if there are none.
   */
  List<IntUnaryOperator> wishes() {
    int start = logic.and(is(HEADING, 0), logic.and(is(X, 0), is(Y, 0)));
    int drivenInto = logic.or(start, space.positions().canOffer(Ways.BACK));
    return List.of(
        formula -> keptIf(logic.and(formula, drivenInto), logic::isTypical),
        formula -> keptIf(formula, logic::isTypical),
        formula -> keptIf(logic.and(formula, drivenInto), logic::isPossible),
        formula -> keptIf(formula, logic::isPossible));
  }

  private static int keptIf(int formula, IntPredicate test) {
    return test.test(formula) ? formula : Logic.FALSE;
  }

  /**
   * Picks one of some situations.
   *
   * @param cause the part of their formula whose run-time values the reader should be told
   */
  Witness pick(int among, int cause, int offered, int received) {
    left = among;
    int width = settle(WIDTH, CLASSIC_SIDE);
    int height = settle(HEIGHT, CLASSIC_SIDE);
    Cell start = new Cell(settle(START_X, 0), settle(START_Y, 0));
    Cell goal =
        new Cell(settle(GOAL_LEAST_X, (width - 1) / 2), settle(GOAL_LEAST_Y, (height - 1) / 2));
    Cell goalEnd =
        new Cell(
            settle(GOAL_GREATEST_X, goal.x() + 1 - width % 2),
            settle(GOAL_GREATEST_Y, goal.y() + 1 - height % 2));
    Heading heading = Heading.of(settle(HEADING, 0));
    int y = settle(Y, 0);
    Cell cell = new Cell(settle(X, 0), y);

    List<String> facts = new ArrayList<>();
    if (!start.equals(Cell.ORIGIN)) {
      facts.add("the start is " + start);
    }
    if (!Layout.box(goal, goalEnd).equals(Layout.centre(width, height))) {
      facts.add("the goal is " + goal + (goal.equals(goalEnd) ? "" : " to " + goalEnd));
    }
    facts.addAll(logic.runTimeFacts(cause, left));
    boolean usualSize =
        space.plan().arena().size().isPresent()
            || (width == CLASSIC_SIDE && height == CLASSIC_SIDE);
    String maze = usualSize ? "" : width + "x" + height;
    Layout layout = new Layout(width, height, start, Heading.NORTH, Layout.box(goal, goalEnd));
    return new Witness(
        layout, maze, cell, heading, offered, received, facts, logic.runTimeTerms(cause), left);
  }

  /** Gives a variable the least value it can take from the wished one up, or else its greatest. */
  private int settle(Variable variable, int wished) {
    Term term = logic.terms().variable(variable);
    long value = wished;
    if (!logic.isPossible(logic.and(left, is(variable, wished)))) {
      int above = logic.and(left, logic.compare(term, Relation.GREATER, wished));
      value = logic.isPossible(above) ? logic.least(term, above) : logic.greatest(term, left);
    }
    left = logic.and(left, is(variable, value));
    return (int) value;
  }

  private int is(Variable variable, long value) {
    return logic.compare(logic.terms().variable(variable), Relation.EQUAL, value);
  }
}
