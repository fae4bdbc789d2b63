package org.micromouse.dsl.generator.java;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.micromouse.dsl.generator.Identifiers;
import org.micromouse.dsl.generator.Routines;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Plan;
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
  private final Usage usage;
  private final List<Line> lines;
  private final Routines routines;

  JavaNames(Plan plan, StrategyPlan strategy) {
    usage = new Usage(plan, strategy.actions());
    lines = Line.of(strategy.actions());
    routines = new Routines(usage.rules(), lines, methods);
    Identifiers fields = new Identifiers(JavaText.RESERVED_FIELDS);
    usage.constants().forEach(used -> constants.put(used.id(), fields.claim(used.id())));
    usage.regions().forEach(used -> regions.put(used.id(), fields.claim(used.id())));
    usage.contours().forEach(used -> contours.put(used.id(), fields.claim(used.id())));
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

  String distance(Cells target) {
    return Objects.requireNonNull(distances.get(target));
  }

  String forecast(int samples) {
    return Objects.requireNonNull(forecasts.get(samples));
  }

  String newMethod(String wanted) {
    return methods.claim(wanted);
  }
}
