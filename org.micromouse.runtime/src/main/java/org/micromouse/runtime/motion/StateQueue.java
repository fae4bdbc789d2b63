package org.micromouse.runtime.motion;

/**
 * A queue of numbered states in buckets of keys, each a ring of links. Within a bucket they come in
 * the order offered, so a state may be taken before its key is final, and be offered again.
 */
final class StateQueue {
  static final int NONE = 0;

  private final int firstRing;
  private final int buckets;

  /** For each state and then each ring, the next and the one before; NONE if not in the queue. */
  private final int[] links;

  /** A bit for each bucket that may hold a state. */
  private final long[] filled;

  private int shift;
  private int lowestWord;

  /** States are numbered from 1. */
  StateQueue(int states, int buckets) {
    this.buckets = buckets;
    firstRing = states;
    links = new int[2 * (states + buckets)];
    filled = new long[buckets / Long.SIZE + 1];
    for (int ring = firstRing; ring < states + buckets; ring++) {
      link(ring, ring);
    }
  }

  /** Empties the queue, for keys up to a limit. */
  void clear(int limit) {
    for (; lowestWord < filled.length; lowestWord++) {
      for (long rest = filled[lowestWord]; rest != 0; rest &= rest - 1) {
        int ring = firstRing + lowestWord * Long.SIZE + Long.numberOfTrailingZeros(rest);
        for (int state = links[2 * ring]; state != ring; state = links[2 * state]) {
          links[2 * state + 1] = NONE;
        }
        link(ring, ring);
      }
      filled[lowestWord] = 0;
    }
    shift = Integer.SIZE - Integer.numberOfLeadingZeros(limit / buckets);
  }

  /** Adds the state, or lowers its key. */
  void offer(int state, int key) {
    if (links[2 * state + 1] != NONE) {
      link(links[2 * state + 1], links[2 * state]);
    }
    int bucket = key >> shift;
    int ring = firstRing + bucket;
    link(links[2 * ring + 1], state);
    link(state, ring);
    filled[bucket >> 6] |= 1L << bucket;
    lowestWord = Math.min(lowestWord, bucket >> 6);
  }

  /** A state of the lowest bucket, or NONE if no key can be up to the limit. */
  int take(int limit) {
    for (; lowestWord < filled.length; lowestWord++) {
      for (; filled[lowestWord] != 0; filled[lowestWord] &= filled[lowestWord] - 1) {
        int bucket = lowestWord * Long.SIZE + Long.numberOfTrailingZeros(filled[lowestWord]);
        int ring = firstRing + bucket;
        int state = links[2 * ring];
        if (bucket > limit >> shift) {
          return NONE;
        } else if (state != ring) {
          link(ring, links[2 * state]);
          links[2 * state + 1] = NONE;
          return state;
        }
      }
    }
    return NONE;
  }

  private void link(int before, int after) {
    links[2 * before] = after;
    links[2 * after + 1] = before;
  }
}
