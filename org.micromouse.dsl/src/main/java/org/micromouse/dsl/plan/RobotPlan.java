package org.micromouse.dsl.plan;

import java.util.OptionalInt;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.Setting;

/** A declared robot. */
public record RobotPlan(String name, Robot robot) {
  /** The robot of a strategy that names none. */
  public static final String DEFAULT = "middling";

  /** The robot in cells of so many millimetres, if a size is given. */
  public RobotPlan withCellSize(OptionalInt size) {
    return size.isEmpty()
        ? this
        : new RobotPlan(name, robot.with(Setting.CELL_SIZE, size.getAsInt()));
  }
}
