package org.micromouse.dsl.checks.space;

import java.util.List;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;

/** The parts of a {@link View} that something reads, as bits, so that the others can be skipped. */
final class Reads {
  static final int WAYS = 1;
  static final int SIDE = 2;
  static final int HEADING = 4;

  private Reads() {}

  static int of(Cond cond) {
    if (cond instanceof Cond.Side || cond instanceof Cond.Toward) {
      return SIDE;
    } else if (cond instanceof Cond.In in) {
      return of(in.place());
    } else if (cond instanceof Cond.Compare compare) {
      return of(compare.left()) | of(compare.right());
    } else if (cond instanceof Cond.And and) {
      return of(and.operands());
    } else if (cond instanceof Cond.Or or) {
      return of(or.operands());
    } else if (cond instanceof Cond.Not not) {
      return of(not.operand());
    }
    return cond instanceof Cond.Offers ? WAYS : 0;
  }

  static int of(Num num) {
    if (num instanceof Num.Binary binary) {
      return of(binary.left()) | of(binary.right());
    } else if (num instanceof Num.Unary unary) {
      return of(unary.operand());
    } else if (num instanceof Num.Manhattan manhattan) {
      return of(manhattan.place());
    } else if (num instanceof Num.Visits visits) {
      return of(visits.place()) & SIDE;
    } else if (num instanceof Num.Height height) {
      return of(height.place()) & SIDE;
    } else if (num == Num.Reading.NEXT_X || num == Num.Reading.NEXT_Y) {
      return SIDE | HEADING;
    } else if (num instanceof Num.Reading reading && reading.isPerWay()) {
      return SIDE;
    } else if (num instanceof Num.Forecast) {
      return SIDE;
    }
    return num == Num.Reading.WAYS ? WAYS : 0;
  }

  private static int of(Place place) {
    return place == Place.HERE ? 0 : SIDE | HEADING;
  }

  private static int of(List<Cond> conds) {
    int reads = 0;
    for (Cond cond : conds) {
      reads |= of(cond);
    }
    return reads;
  }
}
