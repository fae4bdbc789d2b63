package org.micromouse.dsl.lowering;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.Spelling;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.ModelPackage;
import org.micromouse.dsl.model.RobotDeclaration;
import org.micromouse.dsl.model.RobotSetting;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.scoping.Namespace;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.Setting;

/** Lowers a robot and checks its settings. */
final class RobotLowering {
  static final String UNITS = "a robot is measured in millimetres, so 1.5 m/s is written `1500`";

  /** What a robot without `like` starts from, and what stands in for a faulty one. */
  private static final RobotPlan BLANK =
      new RobotPlan("", Robot.of(Setting::least).with(Setting.CELL_SIZE, Robot.CELLS_OF_THE_MAZE));

  private final SymbolTable symbols;
  private final Reporter reporter;
  private final Map<String, Setting> byWord = new LinkedHashMap<>();

  RobotLowering(SymbolTable symbols) {
    this.symbols = symbols;
    this.reporter = symbols.reporter;
    for (Setting setting : Setting.values()) {
      byWord.put(setting.word(), setting);
    }
  }

  /** The robots that the file can name. */
  Map<String, RobotPlan> visible() {
    Map<String, RobotPlan> robots = new LinkedHashMap<>();
    symbols.scope.visible(Namespace.ROBOT).forEach((name, robot) -> robots.put(name, of(robot)));
    return Collections.unmodifiableMap(robots);
  }

  RobotPlan orDefault(@Nullable Declaration robot) {
    return of(
        robot != null
            ? robot
            : symbols.scope.find(Namespace.ROBOT, RobotPlan.DEFAULT).orElseThrow());
  }

  RobotPlan lower(RobotDeclaration robot) {
    Map<Setting, List<RobotSetting>> lines = new EnumMap<>(Setting.class);
    boolean allKnown = true;
    for (RobotSetting line : robot.getSettings()) {
      Setting setting = byWord.get(line.getName());
      if (setting == null) {
        allKnown = false;
        unknown(line);
      } else {
        lines.computeIfAbsent(setting, first -> new ArrayList<>()).add(line);
      }
    }
    if (robot.getBase() == null && allKnown) {
      requireAll(robot, lines.keySet());
    }
    Robot base = of(robot.getBase()).robot();
    return new RobotPlan(
        robot.getName(),
        Robot.of(
            setting ->
                GivenOnce.of(
                        lines.getOrDefault(setting, List.of()),
                        RobotSetting.class,
                        "setting `" + setting.word() + "`",
                        reporter)
                    .map(line -> value(setting, line))
                    .orElse(base.get(setting))));
  }

  private RobotPlan of(@Nullable Declaration robot) {
    return symbols.robots.getOrDefault(robot, BLANK);
  }

  private int value(Setting setting, RobotSetting line) {
    int value = NumberLowering.plain(symbols, line.getValue()).orElse(setting.least());
    if (setting.allows(value)) {
      return value;
    }
    reporter.report(
        Code.BAD_ROBOT,
        line.getValue(),
        "`" + setting.word() + "` must be from " + setting.range() + ", not " + value,
        UNITS);
    return setting.least();
  }

  private void unknown(RobotSetting line) {
    Origin name = Origins.of(line, ModelPackage.Literals.ROBOT_SETTING__NAME);
    Optional<String> meant = Spelling.nearest(line.getName(), byWord.keySet());
    reporter.report(
        Code.UNKNOWN_NAME,
        name,
        "a robot has no `" + line.getName() + "`" + meant.map(Spelling::didYouMean).orElse(""),
        meant.isPresent() ? "" : "its settings are " + quoted(List.copyOf(byWord.keySet())),
        meant.stream().map(word -> Fixes.replace(name, word)).toArray(Fix[]::new));
  }

  private void requireAll(RobotDeclaration robot, Set<Setting> given) {
    List<String> missing =
        byWord.values().stream()
            .filter(setting -> setting != Setting.CELL_SIZE && !given.contains(setting))
            .map(Setting::word)
            .toList();
    if (!missing.isEmpty()) {
      Origin name = Origins.nameOf(robot);
      String like =
          "like " + (robot.getName().equals(RobotPlan.DEFAULT) ? "beginner" : RobotPlan.DEFAULT);
      reporter.report(
          Code.BAD_ROBOT,
          name,
          "the robot `" + robot.getName() + "` has no " + quoted(missing),
          "add what is missing, or take it from another robot with `" + like + "`",
          new Fix("Add `" + like + "`", List.of(new Edit(name.end(), 0, " " + like))));
    }
  }

  private static String quoted(List<String> words) {
    return "`" + String.join("`, `", words) + "`";
  }
}
