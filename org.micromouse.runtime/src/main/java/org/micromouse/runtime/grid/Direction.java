package org.micromouse.runtime.grid;

import java.util.List;
import java.util.Locale;

/** A side of the mouse, in clockwise order. */
public enum Direction {
  FRONT,
  RIGHT,
  BACK,
  LEFT;

  /** The order that settles a tie. */
  public static final List<Direction> TIE_ORDER = List.of(FRONT, RIGHT, LEFT, BACK);

  private static final Direction[] CLOCKWISE = values();

  /** The side so many quarter turns clockwise from the front. */
  public static Direction of(int quarterTurns) {
    return CLOCKWISE[quarterTurns & 3];
  }

  /** Quarter turns clockwise from the front. */
  @SuppressWarnings("EnumOrdinal") // The order of the constants is their meaning.
  public int index() {
    return ordinal();
  }

  /** This side as a set of {@link Ways}. */
  public int bit() {
    return 1 << index();
  }

  /** The word that the language uses. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
