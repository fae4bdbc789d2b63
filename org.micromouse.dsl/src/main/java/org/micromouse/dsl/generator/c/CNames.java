package org.micromouse.dsl.generator.c;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.generator.Identifiers;
import org.micromouse.dsl.generator.Routines;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Instruction;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Layout;

/**
 * What one strategy uses, in the maze that its C is made for. The user's names get the prefix of
 * their kind, such as {@code rule_}, which no name of the engine or of C has.
 */
final class CNames {
  private final Plan plan;
  private final Layout layout;
  private final Evaluator evaluator;
  private final Usage usage;
  private final List<Line> lines;
  private final List<Instruction> instructions;
  private final Routines routines;
  private final Identifiers identifiers = new Identifiers(Set.of());
  private final Map<String, String> values = new HashMap<>();

  CNames(Plan plan, StrategyPlan strategy) {
    this.plan = plan;
    layout = layoutOf(plan.arena(), strategy);
    evaluator = new Evaluator(plan, layout);
    usage = new Usage(plan, strategy.actions());
    refuseForecasts(usage);
    lines = Line.of(strategy.actions());
    instructions = Instruction.of(strategy.actions());
    routines = new Routines(usage.rules(), lines, new Identifiers(Set.of()));
  }

  private static void refuseForecasts(Usage usage) {
    List<Num.Forecast> forecasts = usage.all(Num.Forecast.class);
    if (!forecasts.isEmpty()) {
      throw new GeneratorException(
          forecasts.get(0).origin(),
          "`forecast` needs the Java target, as it searches thousands of imagined mazes;"
              + " for C leave it out, as the example `prover` does");
    }
  }

  private static Layout layoutOf(Arena arena, StrategyPlan strategy) {
    Layout layout = arena.typical();
    if (arena.size().isEmpty()
        && layout.width() * layout.height() > Layout.CLASSIC.width() * Layout.CLASSIC.height()) {
      throw new GeneratorException(
          strategy.origin(),
          "the start or the goal lies outside the 16x16 maze that C is made for"
              + " unless the `maze` block gives a `size`");
    }
    return layout;
  }

  Plan plan() {
    return plan;
  }

  Layout layout() {
    return layout;
  }

  Evaluator evaluator() {
    return evaluator;
  }

  Usage usage() {
    return usage;
  }

  List<Line> lines() {
    return lines;
  }

  List<Instruction> instructions() {
    return instructions;
  }

  Routines routines() {
    return routines;
  }

  String rule(Step step) {
    return "rule_" + routines.of(step);
  }

  String constant(String id) {
    return value("const_" + id);
  }

  String contour(String id) {
    return value("contour_" + id);
  }

  String cells(Cells cells) {
    if (cells instanceof Cells.Named named) {
      return value("region_" + named.regionId());
    }
    return cells == Cells.Kept.START ? "start_cell" : CText.word(cells) + "_cells";
  }

  private String value(String wanted) {
    return values.computeIfAbsent(wanted, identifiers::claim);
  }
}
