package org.micromouse.runtime.motion;

import org.micromouse.runtime.grid.Direction;

/**
 * What ends a straight. Each is listed as a right turn: the eighths of a circle that it turns in
 * all, then the bearing of each of its {@link Bearings steps} relative to the straight before it.
 * Their order settles ties between routes.
 */
@SuppressWarnings({"ImmutableEnumChecker", "EnumOrdinal"})
public enum Turn {
  /** Standing in the middle of a cell, as a route begins and ends. */
  STOP(0),
  /** From the middle of a cell, round the next, to the middle of the third. */
  SMOOTH_90(2, 0, 1, 2),
  /** From the middle of a cell, round the next two, to the middle of the cell beside it. */
  SMOOTH_180(4, 0, 1, 3, 4),
  /** From the middle of a cell onto a diagonal. */
  IN_45(1, 0, 1),
  IN_135(3, 0, 1, 3),
  /** The tight turn of a search, from one side of a cell to the next. */
  SEARCH_90(2, 1),
  /** From a diagonal to the middle of a cell. */
  OUT_45(1, 0, 1),
  OUT_135(3, 0, 2, 3),
  /** From one diagonal to another, round a post. */
  DIAGONAL_90(2, 0, 2);

  static final int COUNT = values().length;

  private static final Turn[] ALL = values();

  private final int eighths;
  private final int[] steps;

  Turn(int eighths, int... steps) {
    this.eighths = eighths;
    this.steps = steps;
  }

  static Turn of(int index) {
    return ALL[index];
  }

  int index() {
    return ordinal();
  }

  public int degrees() {
    return 45 * eighths;
  }

  public boolean startsOnDiagonal() {
    return this == OUT_45 || this == OUT_135 || this == DIAGONAL_90;
  }

  public boolean endsOnDiagonal() {
    return this == IN_45 || this == IN_135 || this == DIAGONAL_90;
  }

  /** How many cells it turns a corner in. */
  public int corners() {
    return this == STOP ? 0 : eighths > 2 || this == DIAGONAL_90 ? 2 : 1;
  }

  /** The same curve driven the other way. */
  Turn reversed() {
    return switch (this) {
      case IN_45 -> OUT_45;
      case OUT_45 -> IN_45;
      case IN_135 -> OUT_135;
      case OUT_135 -> IN_135;
      default -> this;
    };
  }

  int stepCount() {
    return steps.length;
  }

  int stepBearing(int step, int entry, Direction side) {
    return Bearings.turned(entry, side == Direction.LEFT ? -steps[step] : steps[step]);
  }

  int exitBearing(int entry, Direction side) {
    return Bearings.turned(entry, side == Direction.LEFT ? -eighths : eighths);
  }

  /** In thousandths of a cell, measured from point to point. */
  int length() {
    int length = 0;
    for (int step : steps) {
      length += Bearings.stepLength(startsOnDiagonal() ? step + 1 : step);
    }
    return length;
  }
}
