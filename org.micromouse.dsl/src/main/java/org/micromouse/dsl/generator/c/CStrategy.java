package org.micromouse.dsl.generator.c;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.generator.Identifiers;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Layout;

/**
 * One strategy while it is printed, in the maze that its C is made for. It hands out the names, and
 * collects the functions and the engine's features that the printed code needs. The user's names
 * get the prefix of their kind, such as {@code rule_}, which no name of the engine or of C has.
 */
final class CStrategy {
  private final Plan plan;
  private final StrategyPlan strategy;
  private final Layout layout;
  private final Evaluator evaluator;
  private final Usage usage;
  private final Identifiers identifiers = new Identifiers(Set.of());
  private final Map<String, String> names = new HashMap<>();
  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final List<CFunction> functions = new ArrayList<>();
  private final Map<RobotPlan, String> timeTables = new LinkedHashMap<>();
  private final Set<Cells.Both> intersections = new LinkedHashSet<>();
  private final Set<String> used = new HashSet<>();

  CStrategy(Plan plan, StrategyPlan strategy) {
    this.plan = plan;
    this.strategy = strategy;
    layout = layoutOf(plan.arena(), strategy);
    evaluator = new Evaluator(plan, layout);
    usage = new Usage(plan, strategy.actions());
    // The rules' own names come first, so that no made-up name takes one.
    usage.rules().forEach(rule -> rule(rule.id()));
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

  StrategyPlan strategy() {
    return strategy;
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

  String rule(String id) {
    return name("rule_" + id);
  }

  String constant(String id) {
    return name("const_" + id);
  }

  /** The function that gives a contour's value. */
  String contour(String id) {
    return name("contour_" + id);
  }

  /** The function that keeps the ways with a contour's lowest value. */
  String lowest(String contourId) {
    return name("lowest_" + contourId);
  }

  /** The function that gives the rows of a set of cells. */
  String cells(Cells cells) {
    return cells.accept(
        new Cells.Visitor<String>() {
          @Override
          public String visitKept(Cells.Kept kept) {
            return switch (kept) {
              case GOAL -> "goal_cells";
              case START -> "start_cell";
              case UNVISITED -> needing(Feature.UNVISITED, "unvisited_cells");
              case UNDECIDED -> needing(Feature.UNDECIDED, "undecided_cells");
              case QUICKEST_UNDECIDED ->
                  needing(Feature.QUICKEST_PROOF, "quickest_undecided_cells");
            };
          }

          @Override
          public String visitNamed(Cells.Named named) {
            return name("region_" + named.regionId());
          }

          @Override
          public String visitBoth(Cells.Both both) {
            used.add(cells(both.one()));
            used.add(cells(both.other()));
            intersections.add(both);
            return needing(Feature.BOTH, name("both_" + (intersections().indexOf(both) + 1)));
          }
        });
  }

  /** Those that have been asked for, each after the ones inside it. */
  List<Cells.Both> intersections() {
    return List.copyOf(intersections);
  }

  /** Each has a place in which the engine keeps it. */
  List<Num.HeightAt> valuesAtCells() {
    return usage.all(Num.HeightAt.class).stream().distinct().toList();
  }

  /** A new name for the constant that stands for a robot in a move. */
  String robot(RobotPlan robot) {
    return newName("ROBOT_" + robot.name());
  }

  /** The constant table of a robot's times, which is printed once it has been asked for. */
  String times(RobotPlan robot) {
    return timeTables.computeIfAbsent(robot, key -> newName("times_" + key.name()));
  }

  List<RobotPlan> timedRobots() {
    return List.copyOf(timeTables.keySet());
  }

  /** A name that nothing else has. */
  String newName(String wanted) {
    return identifiers.claim(wanted);
  }

  /** Switches a feature on for some code, and gives that code. */
  String needing(Feature feature, String code) {
    features.add(feature);
    return code;
  }

  /** Whether the size and the goal are known only at run time. */
  boolean hasRuntimeMaze() {
    return features.contains(Feature.RUNTIME_MAZE);
  }

  Set<Feature> features() {
    return Set.copyOf(features);
  }

  /** Adds a finished function, and gives its name. */
  String define(CFunction function) {
    functions.add(function);
    used.addAll(function.used());
    return function.name();
  }

  /** Whether a function that has been defined uses a name. */
  boolean uses(String name) {
    return used.contains(name);
  }

  /** In the order of the source, each after its own helpers. */
  List<CFunction> functions() {
    return functions.stream()
        .sorted(Comparator.comparing(CFunction::position, sourceOrder()))
        .toList();
  }

  /** The functions that are used before their definition. */
  List<CFunction> functionsUsedEarly() {
    Set<String> usedSoFar = new HashSet<>();
    List<CFunction> early = new ArrayList<>();
    for (CFunction function : functions()) {
      if (usedSoFar.contains(function.name())) {
        early.add(function);
      }
      usedSoFar.addAll(function.used());
    }
    return early;
  }

  /** The library, then the imported files, then the strategy's own file. */
  Comparator<Origin> sourceOrder() {
    return Comparator.comparing((Origin origin) -> !origin.isInLibrary())
        .thenComparing(origin -> origin.file().equals(strategy.origin().file()))
        .thenComparing(origin -> String.valueOf(origin.file().getFileName()))
        .thenComparingInt(Origin::offset);
  }

  private String name(String wanted) {
    return names.computeIfAbsent(wanted, identifiers::claim);
  }
}
