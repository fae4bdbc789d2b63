package org.micromouse.runtime.grid;

import java.util.List;
import java.util.Locale;

/** A compass direction, in clockwise order. */
public enum Heading {
  NORTH('N', 0, 1),
  EAST('E', 1, 0),
  SOUTH('S', 0, -1),
  WEST('W', -1, 0);

  private static final Heading[] CLOCKWISE = values();

  /** Every heading, clockwise from north. */
  public static final List<Heading> ALL = List.of(CLOCKWISE);

  private static final Heading[] BY_LETTER = new Heading['Z'];

  static {
    ALL.forEach(heading -> BY_LETTER[heading.letter] = heading);
  }

  private final int dx;
  private final int dy;
  private final char letter;

  Heading(char letter, int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
    this.letter = letter;
  }

  /** The heading so many quarter turns clockwise from north. */
  public static Heading of(int quarterTurns) {
    return CLOCKWISE[quarterTurns & 3];
  }

  /** The heading with this {@link #letter}. */
  public static Heading ofLetter(char letter) {
    return BY_LETTER[letter];
  }

  /** Quarter turns clockwise from north. */
  @SuppressWarnings("EnumOrdinal") // The order of the constants is their meaning.
  public int index() {
    return ordinal();
  }

  /** North 1, east 2, south 4, west 8. */
  public int bit() {
    return 1 << index();
  }

  public int dx() {
    return dx;
  }

  public int dy() {
    return dy;
  }

  public Heading turned(Direction direction) {
    return of(index() + direction.index());
  }

  public Heading opposite() {
    return of(index() + 2);
  }

  /** The side on which a mouse with this heading finds the other heading. */
  public Direction sideOf(Heading other) {
    return Direction.of(other.index() - index());
  }

  /** One of {@code NESW}. */
  public char letter() {
    return letter;
  }

  /** The word that the language uses. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
