package org.micromouse.dsl.checks.logic;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.micromouse.dsl.plan.Relation;

/**
 * Formulas: conditions on a situation, each known by an {@code int}. Answers about fixed terms are
 * exact. Different run-time terms count as independent, so "impossible" is always true of them.
 */
public final class Logic {
  public static final int FALSE = DecisionDiagram.FALSE;
  public static final int TRUE = DecisionDiagram.TRUE;

  private final Terms terms;
  private final DecisionDiagram diagram;
  private final Solver inAnyMaze;
  private final Solver inTypicalMaze;

  /** {@code typical} is a small part of {@code everything}, which is quick to search first. */
  public Logic(VariableRanges everything, VariableRanges typical, Budget budget) {
    this.terms = new Terms(everything);
    this.diagram = new DecisionDiagram(budget);
    CellScan scan = new CellScan(typical, budget);
    BisectionSearch bisection = new BisectionSearch(terms, budget);
    this.inTypicalMaze = new Solver(diagram, typical, scan, bisection, budget);
    this.inAnyMaze = new Solver(diagram, everything, scan, bisection, budget);
  }

  public Terms terms() {
    return terms;
  }

  public static int of(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  public int and(int one, int other) {
    return diagram.choose(Math.min(one, other), Math.max(one, other), FALSE);
  }

  public int or(int one, int other) {
    return diagram.choose(Math.min(one, other), TRUE, Math.max(one, other));
  }

  public int not(int formula) {
    return andNot(TRUE, formula);
  }

  public int andNot(int formula, int excluded) {
    return diagram.choose(excluded, FALSE, formula);
  }

  public int choose(int test, int yes, int no) {
    return diagram.choose(test, yes, no);
  }

  public int compare(Term left, Relation relation, long right) {
    return sign(LinearSum.of(left).plus(-1, LinearSum.of(right)), relation);
  }

  public int compare(Term left, Relation relation, Term right) {
    return sign(LinearSum.of(left).plus(-1, LinearSum.of(right)), relation);
  }

  /** Whether some situation makes the formula true. */
  public boolean isPossible(int formula) {
    return isTypical(formula) || inAnyMaze.isPossible(formula);
  }

  /** Whether some situation in the typical maze does. This is quick even when there is none. */
  public boolean isTypical(int formula) {
    return inTypicalMaze.isPossible(formula);
  }

  /** The least value that a term takes where a possible formula holds. */
  public long least(Term term, int formula) {
    return nearest(term, formula, term.range().low(), term.range().high(), Relation.AT_MOST);
  }

  public long greatest(Term term, int formula) {
    return nearest(term, formula, term.range().high(), term.range().low(), Relation.AT_LEAST);
  }

  /** Where the formula holds for some run-time values. */
  public int forSomeRun(int formula) {
    return diagram.isFixed(formula) ? forSomeRun(formula, new HashMap<>()) : of(formula != FALSE);
  }

  /**
   * Puts into words the run-time values that make a formula true in one situation. That is given as
   * a formula too, which fixes every variable.
   */
  public List<String> runTimeFacts(int formula, int situation) {
    Map<Term, Range> path = new LinkedHashMap<>();
    int known = situation;
    for (int node = formula; node > TRUE; ) {
      Term term = diagram.term(node);
      long limit = diagram.limit(node);
      int isBelow = diagram.node(term, limit, TRUE, FALSE);
      boolean below = isPossible(and(known, isBelow));
      known = below ? and(known, isBelow) : andNot(known, isBelow);
      if (!term.isFixed()) {
        Range side =
            below ? new Range(Long.MIN_VALUE, limit) : new Range(limit + 1, Long.MAX_VALUE);
        path.put(term, path.getOrDefault(term, term.range()).intersect(side));
      }
      node = below ? diagram.below(node) : diagram.above(node);
    }
    return path.entrySet().stream()
        .map(fact -> TermPrinter.equation(fact.getKey(), fact.getValue().nearest(0)))
        .toList();
  }

  /** The run-time terms that a formula tests. */
  public Set<Term> runTimeTerms(int formula) {
    Set<Term> found = new LinkedHashSet<>();
    BitSet seen = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>(List.of(formula));
    while (!pending.isEmpty()) {
      int node = pending.pop();
      if (node > TRUE && !seen.get(node)) {
        seen.set(node);
        found.add(diagram.term(node));
        pending.addAll(List.of(diagram.below(node), diagram.above(node)));
      }
    }
    found.removeIf(Term::isFixed);
    return found;
  }

  private int forSomeRun(int node, Map<Integer, Integer> done) {
    if (!diagram.isFixed(node)) {
      return of(node != FALSE);
    }
    Integer known = done.get(node);
    if (known == null) {
      int below = forSomeRun(diagram.below(node), done);
      int above = forSomeRun(diagram.above(node), done);
      known = diagram.node(diagram.term(node), diagram.limit(node), below, above);
      done.put(node, known);
    }
    return known;
  }

  /** The first value from near to far for which the relation can hold, found by halving. */
  private long nearest(Term term, int formula, long near, long far, Relation relation) {
    if (near == far) {
      return near;
    }
    long middle = near + (far - near) / 2;
    return isPossible(and(formula, compare(term, relation, middle)))
        ? nearest(term, formula, near, middle, relation)
        : nearest(term, formula, middle + Long.signum(far - near), far, relation);
  }

  /** The formula for: the difference stands in this relation to zero. */
  private int sign(LinearSum difference, Relation relation) {
    if (difference.parts.length == 0) {
      return of(relation.holds(difference.constant, 0));
    }
    Term shape = terms.sum(difference.shape());
    long scale = difference.scale();
    int negative = atMost(shape, scale, -1 - difference.constant);
    int notPositive = atMost(shape, scale, -difference.constant);
    int fromZero = choose(notPositive, of(relation.holds(0, 0)), of(relation.holds(1, 0)));
    return choose(negative, of(relation.holds(-1, 0)), fromZero);
  }

  /** The formula for {@code scale * term <= limit}. */
  private int atMost(Term term, long scale, long limit) {
    if (scale < 0) {
      return not(atMost(term, -scale, -limit - 1));
    }
    long most = Math.floorDiv(limit, scale);
    if (most < term.range().low() || most >= term.range().high()) {
      return of(most >= term.range().high());
    }
    return diagram.node(term, most, TRUE, FALSE);
  }
}
