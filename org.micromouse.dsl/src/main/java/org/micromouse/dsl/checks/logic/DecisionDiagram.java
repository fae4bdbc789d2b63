package org.micromouse.dsl.checks.logic;

import java.util.Arrays;

/**
 * The shared nodes of ordered, reduced decision diagrams. Each node asks whether a term is at most
 * a limit. Along a path terms rise in rank, and the limits of one term rise too, so two conditions
 * that differ only by logic or by how they cut up a term's range are the same node.
 */
final class DecisionDiagram {
  static final int FALSE = 0;
  static final int TRUE = 1;

  private static final int FIRST_CAPACITY = 1 << 9;
  private static final int STEPS_PER_NODE = 8;
  private static final int MEMO_WIDTH = 4;

  private final Budget budget;
  private Term[] terms = new Term[FIRST_CAPACITY];
  private long[] limits = new long[FIRST_CAPACITY];
  private int[] belows = new int[FIRST_CAPACITY];
  private int[] aboves = new int[FIRST_CAPACITY];
  private int[] slots = new int[2 * FIRST_CAPACITY];
  private int[] memo = new int[MEMO_WIDTH * FIRST_CAPACITY];
  private int size = TRUE + 1;

  DecisionDiagram(Budget budget) {
    this.budget = budget;
  }

  Term term(int node) {
    return terms[node];
  }

  long limit(int node) {
    return limits[node];
  }

  /** Where a node leads if its term is at most its limit. */
  int below(int node) {
    return belows[node];
  }

  int above(int node) {
    return aboves[node];
  }

  /** Whether a node asks about a fixed term. If not, nothing under it does. */
  boolean isFixed(int node) {
    return node > TRUE && terms[node].isFixed();
  }

  int node(Term term, long limit, int below, int above) {
    if (below == above || (terms[above] == term && belows[above] == below)) {
      return above;
    }
    int slot = slot(term, limit, below, above);
    if (slots[slot] != FALSE) {
      return slots[slot];
    }
    budget.spend(STEPS_PER_NODE);
    int node = size++;
    terms[node] = term;
    limits[node] = limit;
    belows[node] = below;
    aboves[node] = above;
    slots[slot] = node;
    if (size == terms.length) {
      grow();
    }
    return node;
  }

  /** If, then, else: the one operation from which all logic follows. */
  int choose(int test, int yes, int no) {
    if (test == TRUE || yes == no) {
      return yes;
    }
    if (test == FALSE) {
      return no;
    }
    if ((yes == TRUE || yes == test) && (no == FALSE || no == test)) {
      return test;
    }
    int entry = memoEntry(test, yes, no);
    if (memo[entry] == test && memo[entry + 1] == yes && memo[entry + 2] == no) {
      return memo[entry + 3];
    }
    budget.spend(1);
    int top = earlier(earlier(test, yes), no);
    int below = choose(under(top, test), under(top, yes), under(top, no));
    int above = choose(over(top, test), over(top, yes), over(top, no));
    int result = node(terms[top], limits[top], below, above);
    entry = memoEntry(test, yes, no);
    memo[entry] = test;
    memo[entry + 1] = yes;
    memo[entry + 2] = no;
    memo[entry + 3] = result;
    return result;
  }

  private int earlier(int node, int other) {
    if (other <= TRUE) {
      return node;
    }
    boolean otherIsFirst =
        terms[node] == terms[other]
            ? limits[other] < limits[node]
            : terms[other].rank() < terms[node].rank();
    return otherIsFirst ? other : node;
  }

  /** What is left of a node when the top question is answered yes. */
  private int under(int top, int node) {
    return terms[node] == terms[top] ? belows[node] : node;
  }

  private int over(int top, int node) {
    return terms[node] == terms[top] && limits[node] == limits[top] ? aboves[node] : node;
  }

  private int memoEntry(int test, int yes, int no) {
    return (mix(test, yes, no) & (terms.length - 1)) * MEMO_WIDTH;
  }

  /** The place in the hash table that holds such a node, or the free one where it belongs. */
  private int slot(Term term, long limit, int below, int above) {
    int slot = mix(term.rank() * 8191 + Long.hashCode(limit), below, above) & (slots.length - 1);
    for (int node = slots[slot]; node != FALSE; node = slots[slot]) {
      if (terms[node] == term
          && limits[node] == limit
          && belows[node] == below
          && aboves[node] == above) {
        break;
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    int capacity = 2 * size;
    terms = Arrays.copyOf(terms, capacity);
    limits = Arrays.copyOf(limits, capacity);
    belows = Arrays.copyOf(belows, capacity);
    aboves = Arrays.copyOf(aboves, capacity);
    memo = new int[MEMO_WIDTH * capacity];
    slots = new int[2 * capacity];
    for (int node = TRUE + 1; node < size; node++) {
      slots[slot(terms[node], limits[node], belows[node], aboves[node])] = node;
    }
  }

  private static int mix(int first, int second, int third) {
    int hash = first * 0x9E3779B1 + second * 0x85EBCA6B + third * 0xC2B2AE35;
    return hash ^ hash >>> 15;
  }
}
