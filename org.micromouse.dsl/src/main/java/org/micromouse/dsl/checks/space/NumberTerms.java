package org.micromouse.dsl.checks.space;

import java.util.HashMap;
import java.util.Map;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.logic.Terms;
import org.micromouse.dsl.checks.logic.Variable;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Ways;

/** The plan's numbers as terms. */
public final class NumberTerms {
  private static final Range FORECASTS = new Range(-Numbers.MAX_FORECAST, Numbers.MAX_FORECAST);

  private final Plan plan;
  private final Terms terms;
  private final Budget budget;
  private final PositionFormulas positions;
  private final RunTimeValues runTime;
  private final Map<String, Term> constants = new HashMap<>();

  NumberTerms(Plan plan, Arena arena, Logic logic, Budget budget) {
    this.plan = plan;
    this.terms = logic.terms();
    this.budget = budget;
    this.runTime = new RunTimeValues(terms);
    this.positions =
        new PositionFormulas(
            logic, new CellRectangles(plan, arena, terms, corner -> of(corner, WayView.PLAIN)));
  }

  NumberTerms(NumberTerms others, RunTimeValues runTime) {
    this.plan = others.plan;
    this.terms = others.terms;
    this.budget = others.budget;
    this.positions = others.positions;
    this.runTime = runTime;
  }

  PositionFormulas positions() {
    return positions;
  }

  public Term of(Num num, WayView view) {
    budget.spend(1);
    return num.accept(new Reader(view));
  }

  private Term constant(String id) {
    Term value = constants.get(id);
    if (value == null) {
      value = of(plan.constant(id).value(), WayView.PLAIN);
      constants.put(id, value);
    }
    return value;
  }

  /** Reads numbers for one way. */
  private final class Reader implements Num.Visitor<Term> {
    private final WayView view;

    Reader(WayView view) {
      this.view = view;
    }

    @Override
    public Term visitLiteral(Num.Literal literal) {
      return terms.constant(literal.value());
    }

    @Override
    public Term visitNamed(Num.Named named) {
      return constant(named.constantId());
    }

    @Override
    public Term visitReading(Num.Reading reading) {
      return switch (reading) {
        case WIDTH -> terms.variable(Variable.WIDTH);
        case HEIGHT -> terms.variable(Variable.HEIGHT);
        case GOAL_X -> positions.bounds(Cells.Kept.GOAL).columns().least();
        case GOAL_Y -> positions.bounds(Cells.Kept.GOAL).rows().least();
        case X -> terms.variable(Variable.X);
        case Y -> terms.variable(Variable.Y);
        case NEXT_X -> terms.plus(terms.variable(Variable.X), view.dx(Place.BEYOND));
        case NEXT_Y -> terms.plus(terms.variable(Variable.Y), view.dy(Place.BEYOND));
        case WAYS -> terms.constant(Ways.count(view.ways()));
        case TURN -> terms.constant(Ways.turn(view.side().bit()));
        case MOVES -> runTime.moves();
        case PHASE_MOVES -> runTime.phaseMoves();
        case TURN_SUM -> runTime.turnSum();
        case SECONDS -> runTime.seconds();
        case SECONDS_LEFT -> runTime.secondsLeft();
        case RUNS_LEFT -> runTime.runsLeft();
        case CRASHES -> runTime.crashes();
        case DRIVEN -> runTime.driven(view);
      };
    }

    @Override
    public Term visitVisits(Num.Visits visits) {
      return runTime.visits(view, visits.place());
    }

    @Override
    public Term visitHeight(Num.Height height) {
      return runTime.contourValue(plan.contour(height.contourId()), view, height.place());
    }

    @Override
    public Term visitHeightAt(Num.HeightAt height) {
      return runTime.contourValueAt(plan.contour(height.contourId()), height.cells());
    }

    @Override
    public Term visitManhattan(Num.Manhattan manhattan) {
      return runTime.distance(positions, manhattan.target(), view, manhattan.place());
    }

    @Override
    public Term visitForecast(Num.Forecast forecast) {
      String word = "forecast(" + forecast.samples() + ") among " + Witness.list(view.ways());
      return view.unknown(word, Place.BEYOND, FORECASTS, terms);
    }

    @Override
    public Term visitBinary(Num.Binary binary) {
      return terms.apply(binary.operator(), of(binary.left(), view), of(binary.right(), view));
    }

    @Override
    public Term visitUnary(Num.Unary unary) {
      Term operand = of(unary.operand(), view);
      return switch (unary.function()) {
        case NEGATE -> terms.apply(Num.Operator.SUBTRACT, terms.constant(0), operand);
        case ABS -> terms.abs(operand);
      };
    }
  }
}
