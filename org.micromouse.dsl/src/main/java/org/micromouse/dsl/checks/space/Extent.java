package org.micromouse.dsl.checks.space;

import static org.micromouse.dsl.plan.Num.Operator.ADD;
import static org.micromouse.dsl.plan.Num.Operator.DIVIDE;
import static org.micromouse.dsl.plan.Num.Operator.MAX;
import static org.micromouse.dsl.plan.Num.Operator.MIN;
import static org.micromouse.dsl.plan.Num.Operator.SUBTRACT;

import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.logic.Terms;
import org.micromouse.runtime.grid.Layout;

/** The columns, or the rows, from least to greatest; none if the least is the greater. */
record Extent(Term least, Term greatest) {
  /** The coordinates between two, in any order, that a maze of this size has. */
  static Extent between(Term one, Term other, Term size, Terms terms) {
    Term least = terms.apply(MAX, terms.apply(MIN, one, other), terms.constant(0));
    Term greatest = terms.apply(MIN, terms.apply(MAX, one, other), terms.plus(size, -1));
    return new Extent(
        terms.apply(MIN, least, terms.constant(Layout.MAX_SIDE)),
        terms.apply(MAX, greatest, terms.constant(-1)));
  }

  /** 1 if the extent is empty, else 0. */
  Term emptiness(Terms terms) {
    Term excess = terms.apply(MAX, terms.apply(SUBTRACT, least, greatest), terms.constant(0));
    return terms.apply(MIN, excess, terms.constant(1));
  }

  Term distance(Term coordinate, Terms terms) {
    Term before = terms.apply(SUBTRACT, least, coordinate);
    Term after = terms.apply(SUBTRACT, coordinate, greatest);
    return terms.apply(MAX, terms.apply(MAX, before, after), terms.constant(0));
  }

  /** Moves both ends inward. A large amount makes them cross, and {@link #hull} then ignores it. */
  Extent shrunk(Term amount, Terms terms) {
    return new Extent(terms.apply(ADD, least, amount), terms.apply(SUBTRACT, greatest, amount));
  }

  Extent hull(Extent other, Terms terms) {
    return new Extent(
        terms.apply(MIN, least, other.least), terms.apply(MAX, greatest, other.greatest));
  }

  /** As {@link Quadrant#middle}. */
  Term middle(Terms terms) {
    return terms.apply(DIVIDE, terms.plus(terms.apply(ADD, least, greatest), 1), terms.constant(2));
  }
}
