package org.micromouse.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.model.AndExpression;
import org.micromouse.dsl.model.CellExpression;
import org.micromouse.dsl.model.Corner;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.model.RegionDeclaration;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.RegionPlan;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.dsl.scoping.DocComments;
import org.micromouse.dsl.scoping.Namespace;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;

/** Lowers an expression that must be a set of cells. */
final class CellsLowering {
  private static final Cells FAULTY = Cells.Kept.GOAL;

  /** The id of cells that are written in place. */
  private static final String NAMELESS = "cells";

  private final SymbolTable symbols;

  CellsLowering(SymbolTable symbols) {
    this.symbols = symbols;
  }

  Cells lower(Expression expression) {
    if (expression instanceof CellExpression cells) {
      return new Cells.Named(symbols.boxes.computeIfAbsent(box(cells), this::newRegion));
    } else if (expression instanceof AndExpression and) {
      return and.getOperands().stream().map(this::lower).reduce(Cells.Both::new).orElseThrow();
    } else if (symbols.macros.standsFor(expression).isPresent()) {
      return symbols.macros.writeOut(expression, this::lower).orElse(FAULTY);
    } else if (symbols.typeOf(expression) != Type.CELLS || WordCheck.is(expression, Builtin.HERE)) {
      new TypeMismatch(symbols).report(expression, Type.CELLS);
      return FAULTY;
    }
    NameExpression name = (NameExpression) expression;
    if (!new WordCheck(symbols).fits(name, Context.UNTIL)) {
      return FAULTY;
    }
    return name.getValue() instanceof RegionDeclaration region
        ? new Cells.Named(symbols.id(region))
        : (Cells) new BuiltinLowering(symbols, Context.UNTIL).lower(name);
  }

  private String newRegion(RegionPlan.Box box) {
    String id = symbols.freshId(Namespace.VALUE, NAMELESS);
    symbols.regions.put(
        id, new RegionPlan(id, box.origin().summary(), "", List.of(box), List.of(), box.origin()));
    return id;
  }

  /** Cells that stay the same through a run. */
  Cells fixed(Expression expression) {
    Cells cells = lower(expression);
    if (!cells.isFixed()) {
      String word = Origins.of(expression).summary();
      symbols.reporter.report(
          Code.MISPLACED,
          expression,
          "`" + word + "` changes during a run, but fixed cells are needed here",
          "a contour can aim at it: `contour toFresh = flood to " + word + "`");
    } else if (cells instanceof Cells.Both) {
      symbols.reporter.report(
          Code.MISPLACED,
          expression,
          "cells joined by `and` cannot stand here",
          "write the cells that are in both, or aim a contour or a `go to` at them");
    }
    return cells instanceof Cells.Both ? FAULTY : cells;
  }

  RegionPlan region(RegionDeclaration declaration) {
    List<RegionPlan.Box> boxes = new ArrayList<>();
    List<Cells> includes = new ArrayList<>();
    for (Expression part : declaration.getParts()) {
      if (part instanceof CellExpression cells) {
        boxes.add(box(cells));
      } else {
        includes.add(fixed(part));
      }
    }
    return new RegionPlan(
        symbols.id(declaration),
        declaration.getName(),
        DocComments.of(declaration),
        List.copyOf(boxes),
        List.copyOf(includes),
        Origins.nameOf(declaration));
  }

  /** One cell of plain numbers inside a maze of this size; empty after an error. */
  Optional<Cell> plainCell(Expression expression, Arena.Size size) {
    if (symbols.macros.meaning(expression) instanceof CellExpression cell
        && cell.getCorner() == null) {
      return plainCell(cell.getX(), cell.getY(), size);
    }
    notWrittenOut(expression, "one cell in numbers is needed here, such as `(0, 0)`");
    return Optional.empty();
  }

  private Optional<Cell> plainCell(Expression x, Expression y, Arena.Size size) {
    OptionalInt column =
        NumberLowering.plain(symbols, x, "to lie in the maze, x", 0, size.width() - 1);
    OptionalInt row =
        NumberLowering.plain(symbols, y, "to lie in the maze, y", 0, size.height() - 1);
    return column.isPresent() && row.isPresent()
        ? Optional.of(new Cell(column.getAsInt(), row.getAsInt()))
        : Optional.empty();
  }

  /** A cell or rectangle of plain numbers inside a maze of this size; none after an error. */
  List<Cell> plainCells(Expression expression, Arena.Size size) {
    if (!(symbols.macros.meaning(expression) instanceof CellExpression cells)) {
      notWrittenOut(expression, "cells in numbers are needed here, such as `(7, 7) to (8, 8)`");
      return List.of();
    }
    Corner corner = cells.getCorner();
    Optional<Cell> one = plainCell(cells.getX(), cells.getY(), size);
    Optional<Cell> other = corner == null ? one : plainCell(corner.getX(), corner.getY(), size);
    return one.isPresent() && other.isPresent() ? Layout.box(one.get(), other.get()) : List.of();
  }

  private void notWrittenOut(Expression expression, String message) {
    if (symbols.typeOf(expression) != Type.UNKNOWN) {
      symbols.reporter.report(Code.WRONG_TYPE, expression, message, "");
    }
  }

  private RegionPlan.Box box(CellExpression cells) {
    NumberLowering numbers = new NumberLowering(symbols, Context.CONSTANT);
    Num x = numbers.lower(cells.getX());
    // Something like `(left, right)` should get one error, not one for each half.
    Num y = symbols.typeOf(cells.getX()) == Type.NUMBER ? numbers.lower(cells.getY()) : x;
    Corner corner = cells.getCorner();
    return corner == null
        ? new RegionPlan.Box(x, y, x, y, Origins.of(cells))
        : new RegionPlan.Box(
            x, y, numbers.lower(corner.getX()), numbers.lower(corner.getY()), Origins.of(cells));
  }
}
