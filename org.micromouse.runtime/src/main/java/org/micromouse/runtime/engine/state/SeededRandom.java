package org.micromouse.runtime.engine.state;

import org.micromouse.runtime.grid.Ways;

/** The generator behind {@code random}: xorshift32, simple enough to be the same on any chip. */
public final class SeededRandom {
  /** Spreads small seeds over all 32 bits. */
  private static final int SEED_MIXER = 0x9e3779b9;

  private long draws;
  private int state = 1;

  public void seed(int seed) {
    int mixed = seed * SEED_MIXER;
    state = mixed == 0 ? 1 : mixed;
  }

  /** One of the ways, counted clockwise from the front. A lone way needs no draw. */
  public int pick(int ways) {
    int count = Ways.count(ways);
    if (count <= 1) {
      return ways;
    }
    int rest = ways;
    for (int skipped = draw() % count; skipped > 0; skipped--) {
      rest &= rest - 1;
    }
    return rest & -rest;
  }

  /** At least 0 and less than 1. */
  public float fraction() {
    return draw() * 0x1p-16f;
  }

  /** How many numbers have been drawn. */
  long draws() {
    return draws;
  }

  void copyFrom(SeededRandom other) {
    state = other.state;
  }

  /** Sixteen random bits. */
  private int draw() {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    draws++;
    return state >>> 16;
  }
}
