package org.micromouse.runtime.engine.strategy;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.contours.Contour;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.grid.Crossroad;
import org.micromouse.runtime.motion.NamedRobot;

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
    END_REPEAT,
    WHEN,
    OTHERWISE,
    END_WHEN;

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
  @Nullable NamedRobot ownRobot;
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

  /** The robot that a sprint names for itself, if it does. A crash ends such a sprint. */
  public @Nullable NamedRobot ownRobot() {
    return ownRobot;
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

  /**
   * For a line that begins a block, the position of the line that ends it, and for the end of a
   * repeat that of its beginning. An {@code otherwise} ends one block and begins the next.
   */
  public int otherEnd() {
    return otherEnd;
  }

  /** Gives a sprint a robot of its own. */
  public void forRobot(NamedRobot robot) {
    ownRobot = robot;
  }

  /** Names the contour to show while this phase decides. */
  public void showing(Contour contour) {
    guide = contour;
  }
}
