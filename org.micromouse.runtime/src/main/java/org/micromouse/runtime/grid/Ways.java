package org.micromouse.runtime.grid;

import java.util.List;

/** Sets of sides as the bits of an {@code int}, so that a rule allocates nothing. */
public final class Ways {
  public static final int NONE = 0;
  public static final int FRONT = 1;
  public static final int RIGHT = 2;
  public static final int BACK = 4;
  public static final int LEFT = 8;
  public static final int ANY = FRONT | RIGHT | BACK | LEFT;

  private Ways() {}

  /** The way that wins a tie: front, right, left, back. {@link #NONE} for no ways. */
  public static int first(int ways) {
    int forward = ways & ~BACK;
    return forward == NONE ? ways : forward & -forward;
  }

  /** Those of the ways that are in the first set that has any of them; else {@link #NONE}. */
  public static int prefer(int ways, int first, int second) {
    return ways & ((ways & first) != NONE ? first : second);
  }

  public static int prefer(int ways, int first, int second, int third) {
    return prefer(ways, first, prefer(ways, second, third));
  }

  public static int prefer(int ways, int first, int second, int third, int fourth) {
    return prefer(ways, first, prefer(ways, second, third, fourth));
  }

  public static int count(int ways) {
    return Integer.bitCount(ways);
  }

  /** The side of a single way. */
  public static Direction side(int way) {
    return Direction.of(Integer.numberOfTrailingZeros(way));
  }

  /** The sides in the set, in tie order. */
  public static List<Direction> sides(int ways) {
    return Direction.TIE_ORDER.stream().filter(side -> (ways & side.bit()) != 0).toList();
  }

  /** The quarter turns that a single way takes: 0 for front, 1 for either side, 2 for back. */
  public static int turn(int way) {
    return (way >> 1 & 3) | way >> 3;
  }

  /** Turns a set of {@link Heading#bit() compass bits} into the sides of a mouse. */
  public static int fromCompass(int compassBits, int headingIndex) {
    return ((compassBits | compassBits << 4) >> headingIndex) & ANY;
  }
}
