package org.micromouse.runtime.engine.strategy;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.contours.Contour;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.grid.Crossroad;

/** A line of a strategy. Only those that {@link Kind#drives} are ever a mouse's current phase. */
public final class Phase {
  /** What a line does. */
  public enum Kind {
    SEARCH,
    EXPLORE,
    GO,
    SPRINT,
    COMPLETE_DEAD_ENDS,
    REPEAT,
    REPEAT_UNTIL,
    END_REPEAT;

    public boolean drives() {
      return compareTo(SPRINT) <= 0;
    }

    /** Such as {@code search}. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Kind kind;
  private final int number;
  private final String text;

  @Nullable CellSet target;
  @Nullable Contour guide;
  Crossroad returnTo = Crossroad.LATEST;
  boolean byQuickestRoute;
  int times;
  int otherEnd;

  Phase(Kind kind, int number, String text) {
    this.kind = kind;
    this.number = number;
    this.text = text;
  }

  public Kind kind() {
    return kind;
  }

  /** Counts the strategy's lines from 1, in the order written. */
  public int number() {
    return number;
  }

  /** Whether it is a sprint by the quickest route. */
  public boolean isByQuickestRoute() {
    return byQuickestRoute;
  }

  /** The line as written. */
  public String text() {
    return text;
  }

  /** Where a {@code go to} or a sprint leads; null for other lines. */
  public @Nullable CellSet target() {
    return target;
  }

  /** The contour to show while this phase decides, if it has one. */
  public @Nullable Contour guide() {
    return guide;
  }

  /** Where an exploring mouse goes when its own cell has no new way. */
  public Crossroad returnTo() {
    return returnTo;
  }

  /** How many rounds a counted repeat makes. */
  public int times() {
    return times;
  }

  /** For either end of a repeat, the position of the other end among the lines. */
  public int otherEnd() {
    return otherEnd;
  }

  /** Names the contour to show while this phase decides. */
  public void showing(Contour contour) {
    guide = contour;
  }
}
