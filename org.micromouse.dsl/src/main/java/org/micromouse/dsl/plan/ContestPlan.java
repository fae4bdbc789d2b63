package org.micromouse.dsl.plan;

import org.micromouse.runtime.motion.Contest;

/** A declared contest. */
public record ContestPlan(String name, Contest contest) {
  /** The contest of a strategy that names none. */
  public static final String DEFAULT = "ukmars";
}
