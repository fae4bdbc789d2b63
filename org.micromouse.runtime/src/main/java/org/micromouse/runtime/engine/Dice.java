package org.micromouse.runtime.engine;

import org.micromouse.runtime.grid.Ways;

/** The generator behind {@code random}: xorshift32, simple enough to be the same on any chip. */
final class Dice {
  /** Spreads small seeds over all 32 bits. */
  private static final int SEED_MIXER = 0x9e3779b9;

  /** Grows with each draw. */
  long draws;

  private int state = 1;

  void seed(int seed) {
    int mixed = seed * SEED_MIXER;
    state = mixed == 0 ? 1 : mixed;
  }

  /** One of the ways, counted clockwise from the front. A lone way needs no draw. */
  int pick(int ways) {
    int count = Ways.count(ways);
    if (count <= 1) {
      return ways;
    }
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    draws++;
    int rest = ways;
    for (int skipped = (state >>> 16) % count; skipped > 0; skipped--) {
      rest &= rest - 1;
    }
    return rest & -rest;
  }
}
