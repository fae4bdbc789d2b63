package org.micromouse.runtime.motion;

/** A binary heap of numbered states whose keys can be lowered in place, so it never grows. */
final class StateQueue {
  /** The key above the state; the first is at index 1. */
  private final long[] heap;

  /** Each state's index in the heap, or 0. */
  private final int[] places;

  private int size;

  StateQueue(int states) {
    heap = new long[states + 1];
    places = new int[states];
  }

  void clear() {
    for (; size > 0; size--) {
      places[(int) heap[size]] = 0;
    }
  }

  boolean hasKeyUpTo(int limit) {
    return size > 0 && heap[1] >> Integer.SIZE <= limit;
  }

  /** Adds the state, or lowers its key. */
  void offer(int state, int key) {
    long entry = (long) key << Integer.SIZE | state;
    int place = places[state] == 0 ? ++size : places[state];
    for (; place > 1 && heap[place / 2] > entry; place /= 2) {
      put(place, heap[place / 2]);
    }
    put(place, entry);
  }

  int take() {
    int least = (int) heap[1];
    long last = heap[size--];
    int place = 1;
    for (int child = 2; child <= size; child = 2 * place) {
      if (child < size && heap[child + 1] < heap[child]) {
        child++;
      }
      if (heap[child] >= last) {
        break;
      }
      put(place, heap[child]);
      place = child;
    }
    put(place, last);
    places[least] = 0;
    return least;
  }

  private void put(int place, long entry) {
    heap[place] = entry;
    places[(int) entry] = place;
  }
}
