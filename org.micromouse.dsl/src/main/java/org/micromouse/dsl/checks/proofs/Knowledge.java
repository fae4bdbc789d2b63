package org.micromouse.dsl.checks.proofs;

import java.util.List;
import java.util.stream.IntStream;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;

/**
 * Where the mouse stands and what its map shows, at a moment when it has just sensed. A proof
 * follows the set of all that are possible at a line, in any maze that has a route.
 */
record Knowledge(int bits) {
  static final int AT_START = 1;
  static final int AT_GOAL = 1 << 1;

  // With true readings, each of the next six stays true once it is.
  static final int BEEN_IN_GOAL = 1 << 2;

  /** Known passages join the start and the goal. */
  static final int ROUTE_KNOWN = 1 << 3;

  static final int PROVED = 1 << 4;

  /** No cell is {@code undecided}. */
  static final int ALL_DECIDED = 1 << 5;

  static final int QUICKEST_PROVED = 1 << 6;
  static final int EXPLORED = 1 << 7;

  /** The last sprint from start to goal so far took the best route. */
  static final int SPRINTED_BEST = 1 << 8;

  private static final int PLACE = AT_START | AT_GOAL;

  /** All that do not contradict themselves. */
  static final List<Knowledge> ALL =
      IntStream.range(0, 2 * SPRINTED_BEST)
          .mapToObj(Knowledge::new)
          .filter(Knowledge::isConsistent)
          .toList();

  boolean has(int facts) {
    return (bits & facts) == facts;
  }

  Knowledge with(int fact, boolean holds) {
    return new Knowledge(holds ? bits | fact : bits & ~fact);
  }

  /** The same for all places of the mouse. */
  int withoutPlace() {
    return bits & ~PLACE;
  }

  /** Whether driving on, anywhere, can lead from this to the other. */
  boolean canGrowInto(Knowledge later) {
    return later.has(withoutPlace()) && later.has(SPRINTED_BEST) == has(SPRINTED_BEST);
  }

  /** Whether sealing dead ends, without a move, can lead from this to the other. */
  boolean canSealInto(Knowledge later) {
    return canGrowInto(later) && ((bits ^ later.bits) & (PLACE | BEEN_IN_GOAL)) == 0;
  }

  /** Whether known passages lead to some of these cells. A named region may be walled off. */
  boolean knowsRouteTo(Cells.Kept cells) {
    return switch (cells) {
      case START -> true;
      case GOAL -> has(ROUTE_KNOWN);
      case UNVISITED -> !has(EXPLORED);
      case UNDECIDED -> !has(ALL_DECIDED);
      case QUICKEST_UNDECIDED -> !has(QUICKEST_PROVED);
    };
  }

  static int bitOf(Cond.Fact fact) {
    return switch (fact) {
      case EXPLORED -> EXPLORED;
      case PROVED -> PROVED;
      case QUICKEST_PROVED -> QUICKEST_PROVED;
    };
  }

  private boolean isConsistent() {
    return implies(AT_GOAL, BEEN_IN_GOAL)
        && implies(BEEN_IN_GOAL, ROUTE_KNOWN)
        && implies(PROVED, ROUTE_KNOWN)
        && implies(QUICKEST_PROVED, ROUTE_KNOWN)
        && implies(ALL_DECIDED, PROVED)
        && implies(EXPLORED, BEEN_IN_GOAL | ALL_DECIDED | QUICKEST_PROVED)
        && implies(AT_START | AT_GOAL, ALL_DECIDED | QUICKEST_PROVED);
  }

  private boolean implies(int premise, int consequence) {
    return !has(premise) || has(consequence);
  }
}
