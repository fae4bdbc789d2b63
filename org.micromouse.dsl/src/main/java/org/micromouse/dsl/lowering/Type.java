package org.micromouse.dsl.lowering;

import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.model.AndExpression;
import org.micromouse.dsl.model.ArithmeticExpression;
import org.micromouse.dsl.model.AtExpression;
import org.micromouse.dsl.model.CellExpression;
import org.micromouse.dsl.model.ComparisonExpression;
import org.micromouse.dsl.model.ConstantDeclaration;
import org.micromouse.dsl.model.ContourDeclaration;
import org.micromouse.dsl.model.InExpression;
import org.micromouse.dsl.model.MinusExpression;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.model.NotExpression;
import org.micromouse.dsl.model.NumberExpression;
import org.micromouse.dsl.model.OrExpression;
import org.micromouse.dsl.model.RegionDeclaration;
import org.micromouse.dsl.model.TableKey;
import org.micromouse.dsl.model.ValueDeclaration;
import org.micromouse.dsl.scoping.Builtin;

/** What an expression is. */
enum Type {
  CONDITION("a condition"),
  NUMBER("a number"),
  CELLS("a set of cells"),
  SIDE("a side"),
  COMPASS("a compass direction"),
  QUADRANT("a quadrant"),
  AXIS("something to compare"),
  /** A name that has been reported as unknown or faulty, or a parameter without an argument. */
  UNKNOWN("unknown");

  private final String phrase;

  Type(String phrase) {
    this.phrase = phrase;
  }

  String phrase() {
    return phrase;
  }

  /** The type of an expression, or of the value that a table's key names. */
  static Type of(EObject part, Macros macros) {
    if (part instanceof TableKey key) {
      return of(key.getValue(), macros);
    } else if (part instanceof NameExpression name) {
      boolean isHere = WordCheck.is(name, Builtin.HERE) && name.getArguments().size() == 1;
      return of(isHere ? name.getArguments().get(0) : name.getValue(), macros);
    } else if (part.eIsProxy()) {
      return UNKNOWN;
    } else if (Macros.isMacro(part)) {
      return macros
          .valueOf((ValueDeclaration) part)
          .map(value -> of(value, macros))
          .orElse(UNKNOWN);
    } else if (part instanceof CellExpression || part instanceof RegionDeclaration) {
      return CELLS;
    } else if (part instanceof NumberExpression
        || part instanceof ArithmeticExpression
        || part instanceof MinusExpression
        || part instanceof ConstantDeclaration
        || part instanceof ContourDeclaration) {
      return NUMBER;
    } else if (part instanceof OrExpression
        || part instanceof AndExpression
        || part instanceof NotExpression
        || part instanceof ComparisonExpression
        || part instanceof AtExpression
        || part instanceof InExpression) {
      return CONDITION;
    }
    return of(Builtin.of(part).orElseThrow(() -> Lowering.unknown(part)));
  }

  private static Type of(Builtin word) {
    return switch (word.kind()) {
      case SIDE -> SIDE;
      case COMPASS -> COMPASS;
      case QUADRANT -> QUADRANT;
      case AXIS -> AXIS;
      case CONDITION -> CONDITION;
      case CELLS -> CELLS;
      case NUMBER -> NUMBER;
    };
  }
}
