package org.micromouse.dsl.generator.c;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.motion.Contest;
import org.micromouse.runtime.motion.ContestRule;

/**
 * What a strategy's file tells the engine before it includes it.
 *
 * @param contourCount how many contours are used as numbers
 * @param valuesAtCells how many different values of contours at fixed cells are used
 */
record EngineSettings(
    Layout layout,
    Contest contest,
    Set<Feature> features,
    int contourCount,
    int valuesAtCells,
    int maxTurnWeight,
    int seed,
    RouteTable.Packing packing) {

  boolean usesAny(Feature... some) {
    return !Collections.disjoint(features, List.of(some));
  }

  /** The lines of C that describe the maze and the contest. */
  List<String> mazeMacros() {
    return List.of(
        "#define WIDTH " + layout.width(),
        "#define HEIGHT " + layout.height(),
        "#define START_X " + layout.start().x(),
        "#define START_Y " + layout.start().y(),
        "#define START_HEADING MOUSE_" + layout.heading().name(),
        "#define START_PAUSE " + contest.get(ContestRule.START_PAUSE));
  }

  /** The lines of C that switch the features on, with the numbers that they need. */
  List<String> featureMacros() {
    List<String> lines = new ArrayList<>();
    features.stream().sorted().forEach(feature -> lines.add("#define " + feature.macro() + " 1"));
    if (usesAny(Feature.CONTOUR_VALUES)) {
      lines.add("#define CONTOUR_COUNT " + contourCount);
    }
    if (usesAny(Feature.VALUES_AT_CELLS)) {
      lines.add("#define VALUE_AT_CELLS_COUNT " + valuesAtCells);
    }
    if (usesAny(Feature.CLOCK)) {
      lines.add("#define TIME_LIMIT " + contest.get(ContestRule.TIME_LIMIT) + "U");
    }
    if (usesAny(Feature.RUNS)) {
      lines.add("#define RUN_LIMIT " + contest.get(ContestRule.RUNS));
    }
    if (usesAny(Feature.TURN_WEIGHTS)) {
      lines.add("#define MAX_TURN_WEIGHT " + maxTurnWeight);
    }
    if (usesAny(Feature.QUICKEST_SPRINT, Feature.QUICKEST_PROOF)) {
      lines.add("#define LAG_UNIT_BITS " + packing.lagUnitBits());
      lines.add("#define LEAD_BITS " + packing.leadBits());
    }
    if (usesAny(Feature.RANDOM)) {
      lines.add("#define SEED " + Integer.toUnsignedString(seed) + "UL");
    }
    return lines;
  }
}
