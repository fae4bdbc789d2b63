package org.micromouse.dsl.checks.logic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a path to true that some situation takes. A diagram knows nothing of how its terms depend
 * on one another, such as {@code x} and {@code x - width / 2}; this settles it for the fixed terms
 * by halving the ranges of their variables. Run-time terms may take any value in their range.
 */
final class Solver {
  private final Diagram diagram;
  private final Budget budget;
  private final Box everything;
  private final Box firstExample;

  Solver(Diagram diagram, Box everything, Budget budget) {
    this.diagram = diagram;
    this.everything = everything;
    this.firstExample = everything.least(-1, everything);
    this.budget = budget;
  }

  boolean isPossible(int node) {
    return leadsToTrue(node, everything, null, firstExample);
  }

  /** The box and the bounds are the path so far, and the example is one situation that takes it. */
  private boolean leadsToTrue(int node, Box box, @Nullable Bound bounds, Box example) {
    if (!diagram.isFixed(node)) {
      return node != Diagram.FALSE;
    }
    Term term = diagram.term(node);
    long limit = diagram.limit(node);
    Bound below = new Bound(term, new Range(Long.MIN_VALUE, limit), bounds);
    Bound above = new Bound(term, new Range(limit + 1, Long.MAX_VALUE), bounds);
    // The example's own side comes first, since it needs no new example.
    return term.over(example, budget).low() <= limit
        ? follow(diagram.below(node), box, below, example)
            || follow(diagram.above(node), box, above, example)
        : follow(diagram.above(node), box, above, example)
            || follow(diagram.below(node), box, below, example);
  }

  private boolean follow(int node, Box box, Bound bound, Box example) {
    if (node == Diagram.FALSE) {
      return false;
    }
    budget.spend(1);
    Box narrowed = box;
    Bound bounds = bound;
    if (bound.term instanceof Term.Free free) {
      narrowed = box.narrowed(free.variable, bound.range);
      bounds = bound.earlier;
    }
    if (narrowed == null) {
      return false;
    }
    Box next =
        bound.range.contains(bound.term.over(example, budget))
            ? example
            : repaired(example, bound.term.variables(), narrowed, bounds);
    return next != null && leadsToTrue(node, narrowed, bounds, next);
  }

  /** Chooses anew the variables that are tied to the given ones, and keeps the rest. */
  private @Nullable Box repaired(Box example, int variables, Box box, @Nullable Bound bounds) {
    int tied = Variable.withRelatives(variables);
    for (Bound bound = bounds; bound != null; bound = bound.earlier) {
      if ((bound.term.variables() & tied) != 0 && (bound.term.variables() & ~tied) != 0) {
        tied = Variable.withRelatives(tied | bound.term.variables());
      }
    }
    List<Bound> relevant = new ArrayList<>();
    for (Bound bound = bounds; bound != null; bound = bound.earlier) {
      if ((bound.term.variables() & tied) != 0) {
        relevant.add(bound);
      }
    }
    Box found = within(box, relevant);
    return found == null ? null : found.least(tied, example);
  }

  /** A part of the box in which all the bounds hold throughout. */
  private @Nullable Box within(@Nullable Box box, List<Bound> bounds) {
    if (box == null) {
      return null;
    }
    budget.spend(1);
    List<Bound> open = new ArrayList<>(bounds.size());
    for (Bound bound : bounds) {
      Range values = bound.term.over(box, budget);
      if (values.intersect(bound.range).isEmpty()) {
        return null;
      }
      if (!bound.range.contains(values)) {
        open.add(bound);
      }
    }
    if (open.isEmpty()) {
      return box;
    }
    Variable variable = box.widest(open.get(0).term.variables());
    Range range = box.range(variable);
    long middle = (range.low() + range.high()) / 2;
    Box found = within(box.narrowed(variable, new Range(range.low(), middle)), open);
    return found != null
        ? found
        : within(box.narrowed(variable, new Range(middle + 1, range.high())), open);
  }

  private record Bound(Term term, Range range, @Nullable Bound earlier) {}
}
