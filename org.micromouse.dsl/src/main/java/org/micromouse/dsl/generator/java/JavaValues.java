package org.micromouse.dsl.generator.java;

import static org.micromouse.dsl.generator.java.JavaCode.atom;
import static org.micromouse.dsl.generator.java.JavaCode.call;
import static org.micromouse.dsl.generator.java.JavaCode.infix;
import static org.micromouse.dsl.generator.java.JavaCode.prefix;

import org.micromouse.dsl.generator.java.JavaCode.Binding;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;

/** Numbers and sets of cells. A number of one way reads the variable {@code way}. */
final class JavaValues implements Num.Visitor<JavaCode>, Cells.Visitor<String> {
  private final JavaNames names;

  JavaValues(JavaNames names) {
    this.names = names;
  }

  JavaCode number(Num number) {
    return number.accept(this);
  }

  String cells(Cells cells) {
    return cells.accept(this);
  }

  @Override
  public String visitKept(Cells.Kept kept) {
    return switch (kept) {
      case GOAL -> "mouse.goal()";
      case START -> "mouse.start()";
      case UNVISITED -> "mouse.unvisited()";
      case UNDECIDED -> "proof.undecided()";
      case QUICKEST_UNDECIDED -> "quickest.undecided()";
    };
  }

  @Override
  public String visitNamed(Cells.Named named) {
    return names.region(named.regionId());
  }

  @Override
  public String visitBoth(Cells.Both both) {
    return names.intersection(both);
  }

  @Override
  public JavaCode visitNamed(Num.Named named) {
    return atom(names.constant(named.constantId()));
  }

  @Override
  public JavaCode visitLiteral(Num.Literal literal) {
    return new JavaCode(
        Integer.toString(literal.value()), literal.value() < 0 ? Binding.PREFIX : Binding.ATOM);
  }

  @Override
  public JavaCode visitReading(Num.Reading reading) {
    return atom(
        switch (reading) {
          case WIDTH -> "mouse.width()";
          case HEIGHT -> "mouse.height()";
          case GOAL_X -> "mouse.goalX()";
          case GOAL_Y -> "mouse.goalY()";
          case X -> "mouse.x()";
          case Y -> "mouse.y()";
          case MOVES -> "mouse.moves()";
          case PHASE_MOVES -> "mouse.phaseMoves()";
          case TURN_SUM -> "mouse.turnSum()";
          case SECONDS -> "mouse.seconds()";
          case SECONDS_LEFT -> "mouse.secondsLeft()";
          case RUNS_LEFT -> "mouse.runsLeft()";
          case CRASHES -> "mouse.crashes()";
          case WAYS -> "Ways.count(ways)";
          case TURN -> "Ways.turn(way)";
          case DRIVEN -> "mouse.driven(way)";
          case NEXT_X -> "mouse.nextX(way)";
          case NEXT_Y -> "mouse.nextY(way)";
        });
  }

  @Override
  public JavaCode visitVisits(Num.Visits visits) {
    return atom(
        switch (visits.place()) {
          case HERE -> "mouse.visits()";
          case BEYOND -> "mouse.visitsBeyond(way)";
        });
  }

  @Override
  public JavaCode visitHeight(Num.Height height) {
    return atom(names.contour(height.contourId()) + at(height.place()));
  }

  @Override
  public JavaCode visitHeightAt(Num.HeightAt height) {
    return atom(names.contour(height.contourId()) + ".at(" + cells(height.cells()) + ")");
  }

  @Override
  public JavaCode visitManhattan(Num.Manhattan manhattan) {
    return atom(names.distance(manhattan.target()) + at(manhattan.place()));
  }

  @Override
  public JavaCode visitForecast(Num.Forecast forecast) {
    return atom(names.forecast(forecast.samples()) + ".of(ways, way)");
  }

  @Override
  public JavaCode visitBinary(Num.Binary binary) {
    JavaCode left = number(binary.left());
    JavaCode right = number(binary.right());
    return switch (binary.operator()) {
      case ADD -> infix(left, "+", right, Binding.SUM);
      case SUBTRACT -> infix(left, "-", right, Binding.SUM);
      case MULTIPLY -> infix(left, "*", right, Binding.PRODUCT);
      case DIVIDE -> call("Numbers.divide", left, right);
      case REMAINDER -> call("Numbers.remainder", left, right);
      case MIN -> call("Math.min", left, right);
      case MAX -> call("Math.max", left, right);
    };
  }

  @Override
  public JavaCode visitUnary(Num.Unary unary) {
    return switch (unary.function()) {
      case NEGATE -> prefix("-", number(unary.operand()));
      case ABS -> call("Math.abs", number(unary.operand()));
    };
  }

  private static String at(Place place) {
    return switch (place) {
      case HERE -> ".here()";
      case BEYOND -> ".beyond(way)";
    };
  }
}
