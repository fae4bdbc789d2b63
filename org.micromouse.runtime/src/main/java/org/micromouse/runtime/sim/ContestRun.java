package org.micromouse.runtime.sim;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.micromouse.runtime.motion.NamedRobot;

/**
 * One departure from the start.
 *
 * @param ownRobot that of the sprint with which it began, if that names one
 * @param began the session's seconds when the mouse left the start cell
 * @param seconds from then until it entered the goal; empty if it never did
 * @param isTouched whether someone had put the mouse back before this run
 */
public record ContestRun(
    int number,
    boolean isSprint,
    Optional<NamedRobot> ownRobot,
    double began,
    OptionalDouble seconds,
    boolean isTouched,
    Status status) {

  /** Whether a run counts, and if not, why. */
  public enum Status {
    COUNTED,
    /** The mouse came back to the start, or stopped, without having been in the goal. */
    NO_GOAL,
    /** It hit something or was picked up. */
    CRASHED,
    /** The contest's runs were used up. */
    TOO_MANY,
    /** It reached the goal after the time limit. */
    TOO_LATE,
    /** It had come back to the start, and drove on without standing there. */
    NO_PAUSE;

    /** Such as {@code too-late}. */
    public String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public boolean counts() {
    return status == Status.COUNTED;
  }
}
