package org.micromouse.dsl.lowering;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Quadrant;

/** The mouse's heading or its quadrant, which a comparison or a table asks about. */
record SplitAxis(Type keys, Optional<Cells> around) {
  /** Lowers an expression of {@link Type#AXIS}; empty after an error. */
  static Optional<SplitAxis> of(SymbolTable symbols, Expression use) {
    NameExpression name = (NameExpression) symbols.macros.meaning(use);
    Optional<Cells> around =
        Optional.ofNullable(name.getAround()).map(new CellsLowering(symbols)::fixed);
    return new WordCheck(symbols)
        .choice(name, Type.AXIS)
        .map(word -> new SplitAxis(word == Builtin.HEADING ? Type.COMPASS : Type.QUADRANT, around));
  }

  /** The condition that this axis has the value that a name or key gives; empty after an error. */
  Optional<Cond> is(SymbolTable symbols, EObject key) {
    return new WordCheck(symbols)
        .choice(key, keys)
        .map(
            word ->
                keys == Type.COMPASS
                    ? new Cond.HeadingIs(Heading.valueOf(word.name()))
                    : new Cond.QuadrantIs(Quadrant.valueOf(word.name()), around));
  }
}
