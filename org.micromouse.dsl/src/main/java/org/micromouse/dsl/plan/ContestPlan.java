package org.micromouse.dsl.plan;

import org.micromouse.runtime.motion.Contest;

/**
 * A declared contest.
 *
 * @param isAssumed whether a strategy has it only because it names none
 */
public record ContestPlan(String name, Contest contest, boolean isAssumed) {
  /** The contest of a strategy that names none. */
  public static final String DEFAULT = "ukmars";

  public ContestPlan(String name, Contest contest) {
    this(name, contest, false);
  }
}
