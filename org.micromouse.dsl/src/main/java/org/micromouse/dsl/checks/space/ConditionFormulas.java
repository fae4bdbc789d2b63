package org.micromouse.dsl.checks.space;

import com.google.common.base.CaseFormat;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.function.ToIntFunction;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Input;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Ways;

/**
 * The plan's conditions as formulas, each worked out once for each set of ways and side that
 * matters to it.
 */
public final class ConditionFormulas {
  private static final Range FLAG = new Range(0, 1);
  private static final int NOT_YET = -1;

  private final Logic logic;
  private final NumberTerms values;
  private final PositionFormulas positions;
  private final IdentityHashMap<Cond, Known> known = new IdentityHashMap<>();

  ConditionFormulas(Logic logic, NumberTerms values) {
    this.logic = logic;
    this.values = values;
    this.positions = values.positions();
  }

  /** The formula for a condition that reads no way. */
  public int holds(Cond cond) {
    return holds(cond, Ways.ANY, Direction.FRONT);
  }

  /** The formula for: the way on this side, of those that a step receives, meets a condition. */
  public int holds(Cond cond, int ways, Direction side) {
    Known table = known(cond);
    int row = table.readsWays ? ways : 0;
    int column = table.readsSide ? side.index() : 0;
    if (table.formulas[4 * row + column] == NOT_YET) {
      table.formulas[4 * row + column] = cond.accept(new Reader(ways, side));
    }
    return table.formulas[4 * row + column];
  }

  /** The formula for: some way of those that a step receives meets a condition. */
  int someWayMeets(Cond cond, int ways) {
    int formula = Logic.FALSE;
    for (Direction side : SituationSpace.sides(ways)) {
      formula = logic.or(formula, holds(cond, ways, side));
    }
    return formula;
  }

  /** Whether {@link #someWayMeets} depends on the ways. */
  boolean readsWays(Cond cond) {
    Known table = known(cond);
    return table.readsWays || table.readsSide;
  }

  /** The cell beyond a way is unvisited. */
  public int isUnvisited(Direction side) {
    return isIn(Cells.Kept.UNVISITED, WayView.of(side), Place.BEYOND);
  }

  /** The mouse has sensed in the cell beyond a way, which is then in no set that changes. */
  public int isVisited(Direction side) {
    int formula = Logic.TRUE;
    for (Cells.Kept cells : Cells.Kept.values()) {
      if (!cells.isFixed()) {
        formula = logic.andNot(formula, isIn(cells, WayView.of(side), Place.BEYOND));
      }
    }
    return formula;
  }

  private Known known(Cond cond) {
    Known table = known.get(cond);
    if (table == null) {
      table = new Known(cond);
      known.put(cond, table);
    }
    return table;
  }

  private int isIn(Cells cells, WayView view, Place place) {
    if (cells.isFixed()) {
      return positions.isIn(cells, view, place);
    } else if (cells instanceof Cells.Both both) {
      return logic.and(isIn(both.one(), view, place), isIn(both.other(), view, place));
    }
    // The mouse has sensed in its own cell before any rule or condition is asked.
    return place == Place.HERE
        ? Logic.FALSE
        : flag(view.name("the cell", place), view.group(place), cells.toString());
  }

  private int flag(String subject, int group, String constantName) {
    String word = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, constantName);
    Term flag = logic.terms().unknown(String.join(" is ", subject, word), group, FLAG);
    return logic.compare(flag, Relation.EQUAL, 1);
  }

  /** A condition's formula for each set of ways and each side, as far as it reads them. */
  private static final class Known {
    final boolean readsWays;
    final boolean readsSide;
    final int[] formulas;

    Known(Cond cond) {
      this.readsWays = cond.reads(Input.WAYS);
      this.readsSide = cond.reads(Input.SIDE);
      this.formulas = new int[readsWays ? 4 * SituationSpace.SETS : 4];
      Arrays.fill(formulas, NOT_YET);
    }
  }

  /** Reads conditions for one of the ways that a step receives. */
  private final class Reader implements Cond.Visitor<Integer> {
    private final int ways;
    private final Direction side;

    Reader(int ways, Direction side) {
      this.ways = ways;
      this.side = side;
    }

    @Override
    public Integer visitAlways(Cond.Always always) {
      return Logic.TRUE;
    }

    @Override
    public Integer visitSide(Cond.Side wanted) {
      return Logic.of(wanted.direction() == side);
    }

    @Override
    public Integer visitToward(Cond.Toward toward) {
      return positions.headingIs(Heading.of(toward.heading().index() - side.index()));
    }

    @Override
    public Integer visitHeadingIs(Cond.HeadingIs is) {
      return positions.headingIs(is.heading());
    }

    @Override
    public Integer visitQuadrantIs(Cond.QuadrantIs is) {
      return positions.quadrantIs(is.quadrant(), is.around());
    }

    @Override
    public Integer visitIn(Cond.In in) {
      return byHeading(in, view -> isIn(in.cells(), view, in.place()));
    }

    @Override
    public Integer visitCompare(Cond.Compare compare) {
      return byHeading(
          compare,
          view ->
              logic.compare(
                  values.of(compare.left(), view),
                  compare.relation(),
                  values.of(compare.right(), view)));
    }

    @Override
    public Integer visitAnd(Cond.And and) {
      int formula = Logic.TRUE;
      for (Cond operand : and.operands()) {
        formula = logic.and(formula, operand.accept(this));
      }
      return formula;
    }

    @Override
    public Integer visitOr(Cond.Or or) {
      int formula = Logic.FALSE;
      for (Cond operand : or.operands()) {
        formula = logic.or(formula, operand.accept(this));
      }
      return formula;
    }

    @Override
    public Integer visitNot(Cond.Not not) {
      return logic.not(not.operand().accept(this));
    }

    @Override
    public Integer visitOffers(Cond.Offers offers) {
      return someWayMeets(offers.operand(), ways);
    }

    @Override
    public Integer visitSwitch(Cond.Switch on) {
      return flag("switch " + on.number(), 0, "ON");
    }

    @Override
    public Integer visitFact(Cond.Fact fact) {
      return flag("the maze", 0, fact.name());
    }

    /** Joins a formula for each heading, if the condition needs one to find the cell beyond. */
    private int byHeading(Cond cond, ToIntFunction<WayView> formulaIn) {
      int formula = formulaIn.applyAsInt(new WayView(ways, side, Heading.NORTH));
      if (cond.reads(Input.COORDINATES_BEYOND)) {
        for (Heading heading : Heading.ALL.subList(1, 4)) {
          int then = formulaIn.applyAsInt(new WayView(ways, side, heading));
          formula = logic.choose(positions.headingIs(heading), then, formula);
        }
      }
      return formula;
    }
  }
}
