package org.micromouse.dsl.checks.logic;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds a path to true that some situation takes. A diagram knows nothing of how its terms depend
 * on one another, such as {@code x} and {@code x - width / 2}; {@link CellScan} or {@link
 * BisectionSearch} settles that for the fixed terms. Run-time terms may take any value in their
 * range.
 */
final class Solver {
  private final DecisionDiagram diagram;
  private final Budget budget;
  private final VariableRanges everything;
  private final VariableRanges firstExample;
  private final CellScan scan;
  private final BisectionSearch bisection;
  private final BitSet asked = new BitSet();
  private final BitSet possible = new BitSet();

  Solver(
      DecisionDiagram diagram,
      VariableRanges everything,
      CellScan scan,
      BisectionSearch bisection,
      Budget budget) {
    this.scan = scan;
    this.bisection = bisection;
    this.diagram = diagram;
    this.everything = everything;
    this.firstExample = everything.least(-1, everything);
    this.budget = budget;
  }

  boolean isPossible(int node) {
    if (!asked.get(node)) {
      possible.set(node, leadsToTrue(node, everything, null, firstExample));
      asked.set(node);
    }
    return possible.get(node);
  }

  /** The box and the bounds are the path so far, and the example is one situation that takes it. */
  private boolean leadsToTrue(
      int node, VariableRanges box, @Nullable Bound bounds, VariableRanges example) {
    if (!diagram.isFixed(node)) {
      return node != DecisionDiagram.FALSE;
    }
    Term term = diagram.term(node);
    long limit = diagram.limit(node);
    Bound below = new Bound(term, new Range(Long.MIN_VALUE, limit), bounds);
    Bound above = new Bound(term, new Range(limit + 1, Long.MAX_VALUE), bounds);
    // The branch that the example takes is tried first, since it needs no new example.
    return term.over(example, budget).low() <= limit
        ? follow(diagram.below(node), box, below, example)
            || follow(diagram.above(node), box, above, example)
        : follow(diagram.above(node), box, above, example)
            || follow(diagram.below(node), box, below, example);
  }

  private boolean follow(int node, VariableRanges box, Bound bound, VariableRanges example) {
    if (node == DecisionDiagram.FALSE) {
      return false;
    }
    budget.spend(1);
    VariableRanges narrowed = box;
    Bound bounds = bound;
    if (bound.term instanceof Term.Free free) {
      narrowed = box.narrowed(free.variable, bound.range);
      bounds = bound.earlier;
    }
    if (narrowed == null) {
      return false;
    }
    VariableRanges next =
        bound.range.contains(bound.term.over(example, budget))
            ? example
            : repaired(example, bound.term.variables(), narrowed, bounds);
    return next != null && leadsToTrue(node, narrowed, bounds, next);
  }

  /** Chooses anew the variables that are tied to the given ones, and keeps the rest. */
  private @Nullable VariableRanges repaired(
      VariableRanges example, int variables, VariableRanges box, @Nullable Bound bounds) {
    int tied = Variable.withRelatives(variables);
    for (Bound bound = bounds; bound != null; bound = bound.earlier) {
      if ((bound.term.variables() & tied) != 0 && (bound.term.variables() & ~tied) != 0) {
        tied = Variable.withRelatives(tied | bound.term.variables());
      }
    }
    Map<Term, Range> relevant = new LinkedHashMap<>();
    for (Bound bound = bounds; bound != null; bound = bound.earlier) {
      if ((bound.term.variables() & tied) != 0) {
        relevant.put(
            bound.term, bound.range.intersect(relevant.getOrDefault(bound.term, bound.range)));
      }
    }
    VariableRanges found =
        scan.covers(box, relevant.keySet())
            ? scan.solve(box, relevant)
            : bisection.solve(box, relevant);
    return found == null ? null : found.least(tied, example);
  }

  private record Bound(Term term, Range range, @Nullable Bound earlier) {}
}
