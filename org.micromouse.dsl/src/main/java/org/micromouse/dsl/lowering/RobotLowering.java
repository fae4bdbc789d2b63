package org.micromouse.dsl.lowering;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.RobotDeclaration;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.scoping.Namespace;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.Setting;

/** Lowers a robot. */
final class RobotLowering extends SettingsLowering<Setting, RobotPlan> {
  static final String UNITS = "a robot is measured in millimetres, so 1.5 m/s is written `1500`";

  private static final RobotPlan BLANK = new RobotPlan("", Robot.of(SettingsLowering::blank));

  private final Map<Declaration, RobotPlan> lowered;

  RobotLowering(SymbolTable symbols) {
    super(symbols, Namespace.ROBOT, Code.BAD_ROBOT, Setting.values());
    lowered = symbols.robots;
  }

  RobotPlan lower(RobotDeclaration robot) {
    Robot base = of(robot.getBase()).robot();
    return new RobotPlan(
        robot.getName(),
        Robot.of(values(robot, robot.getSettings(), robot.getBase() != null, base::get)));
  }

  @Override
  RobotPlan of(@Nullable Declaration robot) {
    return lowered.getOrDefault(robot, BLANK);
  }

  @Override
  List<String> usualNames() {
    return List.of(RobotPlan.DEFAULT, "beginner");
  }

  @Override
  String adviceOnUnits() {
    return UNITS;
  }
}
