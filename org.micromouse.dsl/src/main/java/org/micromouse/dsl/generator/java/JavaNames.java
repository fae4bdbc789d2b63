package org.micromouse.dsl.generator.java;

import com.google.common.base.CaseFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.micromouse.dsl.generator.Identifiers;
import org.micromouse.dsl.generator.Routines;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;

/** The fields and methods of one generated class. */
final class JavaNames {
  private final Identifiers methods = new Identifiers(JavaText.RESERVED_METHODS);
  private final Map<String, String> constants = new HashMap<>();
  private final Map<String, String> regions = new HashMap<>();
  private final Map<String, String> contours = new HashMap<>();
  private final Map<Cells, String> distances = new HashMap<>();
  private final Map<Integer, String> forecasts = new HashMap<>();
  private final Map<Cells, String> intersections = new HashMap<>();
  private final Map<RobotPlan, String> robots = new HashMap<>();
  private final StrategyPlan strategy;
  private final String contest;
  private final Usage usage;
  private final List<Line> lines;
  private final Routines routines;

  JavaNames(Plan plan, StrategyPlan strategy) {
    this.strategy = strategy;
    usage = new Usage(plan, strategy.actions());
    lines = Line.of(strategy.actions());
    routines = new Routines(usage.rules(), lines, methods);
    Identifiers fields = new Identifiers(JavaText.RESERVED_FIELDS);
    usage.constants().forEach(used -> constants.put(used.id(), fields.claim(used.id())));
    usage.regions().forEach(used -> regions.put(used.id(), fields.claim(used.id())));
    usage.contours().forEach(used -> contours.put(used.id(), fields.claim(used.id())));
    usage.intersections().forEach(both -> intersections.put(both, fields.claim("both")));
    strategy.robots().forEach(used -> robots.put(used, fields.claim(constantName(used.name()))));
    contest = fields.claim(constantName(strategy.contest().name()));
    for (Cells target : usage.manhattanTargets()) {
      String word = target instanceof Cells.Named named ? named.regionId() : JavaText.word(target);
      distances.put(target, fields.claim(word + "Distance"));
    }
    usage
        .forecastSamples()
        .forEach(count -> forecasts.put(count, fields.claim("forecast" + count)));
  }

  Usage usage() {
    return usage;
  }

  List<Line> lines() {
    return lines;
  }

  Routines routines() {
    return routines;
  }

  String constant(String id) {
    return Objects.requireNonNull(constants.get(id));
  }

  String region(String id) {
    return Objects.requireNonNull(regions.get(id));
  }

  String contour(String id) {
    return Objects.requireNonNull(contours.get(id));
  }

  String intersection(Cells.Both both) {
    return Objects.requireNonNull(intersections.get(both));
  }

  String robot(RobotPlan robot) {
    return Objects.requireNonNull(robots.get(robot));
  }

  String robotOf(Action.Sprint sprint) {
    return robot(strategy.robotOf(sprint));
  }

  String contest() {
    return contest;
  }

  String distance(Cells target) {
    return Objects.requireNonNull(distances.get(target));
  }

  String forecast(int samples) {
    return Objects.requireNonNull(forecasts.get(samples));
  }

  String newMethod(String wanted) {
    return methods.claim(wanted);
  }

  private static String constantName(String name) {
    return CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, name);
  }
}
