package org.micromouse.dsl.plan;

import org.micromouse.runtime.motion.Robot;

/** A declared robot. */
public record RobotPlan(String name, Robot robot) {
  /** The robot of a strategy that names none. */
  public static final String DEFAULT = "middling";
}
