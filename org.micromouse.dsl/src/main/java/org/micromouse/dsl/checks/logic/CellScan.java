package org.micromouse.dsl.checks.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Num;

/**
 * The search for one maze, where only the cell is open: it tabulates each term once, and looks
 * through the cells.
 */
final class CellScan {
  private static final int LOOKUPS_PER_STEP = 8;

  private final VariableRanges maze;
  private final Budget budget;
  private final Map<Term, Table> tables = new HashMap<>();

  CellScan(VariableRanges maze, Budget budget) {
    this.maze = maze;
    this.budget = budget;
  }

  /** Whether, within a box, these terms depend only on the mouse's cell in this maze. */
  boolean covers(VariableRanges box, Collection<Term> terms) {
    int read = Variable.WIDTH.bit() | Variable.HEIGHT.bit();
    for (Term term : terms) {
      read |= term.variables() & ~Variable.X.bit() & ~Variable.Y.bit();
    }
    for (Variable variable : Variable.ALL) {
      if ((read & variable.bit()) != 0 && !maze.range(variable).contains(box.range(variable))) {
        return false;
      }
    }
    return true;
  }

  /** A part of a covered box in which all the bounds hold throughout, or null. */
  @Nullable VariableRanges solve(VariableRanges box, Map<Term, Range> bounds) {
    List<Table> values = new ArrayList<>();
    for (Term term : bounds.keySet()) {
      values.add(table(term));
    }
    List<Range> ranges = new ArrayList<>(bounds.values());
    Range columns = box.range(Variable.X);
    Range rows = box.range(Variable.Y);
    for (int y = (int) rows.low(); y <= rows.high(); y++) {
      budget.spend(1 + (columns.high() - columns.low()) / LOOKUPS_PER_STEP);
      for (int x = (int) columns.low(); x <= columns.high(); x++) {
        int met = 0;
        while (met < ranges.size() && ranges.get(met).contains(values.get(met).at(x, y))) {
          met++;
        }
        if (met == ranges.size()) {
          return box.with(Variable.X, Range.of(x)).with(Variable.Y, Range.of(y));
        }
      }
    }
    return null;
  }

  private Table table(Term term) {
    Table table = tables.get(term);
    if (table == null) {
      table = tabulate(term);
      tables.put(term, table);
    }
    return table;
  }

  private Table tabulate(Term term) {
    int columns = count(Variable.X, term);
    int rows = count(Variable.Y, term);
    budget.spend((long) columns * rows);
    Table[] parts = new Table[term.parts().size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = table(term.parts().get(i));
    }
    long[] values = new long[columns * rows];
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        values[y * columns + x] = value(term, parts, x, y);
      }
    }
    return new Table(values, columns == 1 ? 0 : 1, rows == 1 ? 0 : columns);
  }

  private long value(Term term, Table[] parts, int x, int y) {
    if (term instanceof Term.Sum sum) {
      long total = sum.linear.constant;
      for (int i = 0; i < parts.length; i++) {
        total += sum.linear.factors[i] * parts[i].at(x, y);
      }
      return total;
    } else if (term instanceof Term.Operation operation) {
      return Evaluator.apply(operation.operator, (int) parts[0].at(x, y), (int) parts[1].at(x, y));
    } else if (term instanceof Term.Magnitude) {
      return Evaluator.apply(Num.Function.ABS, (int) parts[0].at(x, y));
    }
    Variable variable = ((Term.Free) term).variable;
    return variable == Variable.X ? x : variable == Variable.Y ? y : maze.range(variable).low();
  }

  /** A term that does not read a coordinate needs only one value along it. */
  private int count(Variable coordinate, Term term) {
    return (int) maze.size(term.variables() & coordinate.bit());
  }

  private static final class Table {
    private final long[] values;
    private final int xStride;
    private final int yStride;

    Table(long[] values, int xStride, int yStride) {
      this.values = values;
      this.xStride = xStride;
      this.yStride = yStride;
    }

    long at(int x, int y) {
      return values[x * xStride + y * yStride];
    }
  }
}
