package org.micromouse.dsl.generator.c;

import com.google.common.base.CaseFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Line;
import org.micromouse.runtime.grid.Passages;

/** Prints the functions of contours. It comes after the rules, which say what they need. */
final class CContours {
  private final CStrategy strategy;
  private int valued;

  CContours(CStrategy strategy) {
    this.strategy = strategy;
    strategy.usage().contours().forEach(this::define);
  }

  /** How many contours are used as numbers. */
  int valuedCount() {
    return valued;
  }

  int maxTurnWeight() {
    return strategy.usage().contours().stream().mapToInt(Flood::turnWeight).max().orElse(0);
  }

  /** The constants by which the robot's code names the contours. */
  List<String> constants(String module) {
    return strategy.usage().contours().stream().map(each -> constant(module, each)).toList();
  }

  /** The lines of the function that gives the robot's code a contour's value. */
  List<String> queries(String module) {
    return strategy.usage().contours().stream()
        .map(
            contour ->
                "if (contour == %s) return value_of_contour(x, y, %s, %s, %d);"
                    .formatted(
                        constant(module, contour),
                        strategy.cells(contour.target()),
                        contour.through().name(),
                        contour.turnWeight()))
        .toList();
  }

  private String constant(String module, Flood contour) {
    return module + "_CONTOUR" + strategy.contour(contour.id()).substring("contour".length());
  }

  /** For mms: floods the first contour that the current phase reads, else the one to the goal. */
  void defineContourToShow() {
    CFunction function =
        new CFunction(
            CFunction.Kind.PROCEDURE,
            strategy.needing(Feature.MMS, "flood_phase_contour"),
            strategy.strategy().origin(),
            CText.comment("Floods the contour that mms shows in each phase."));
    function.add("switch (phase_number) {");
    for (Line line : Line.of(strategy.strategy().actions())) {
      Optional<Flood> shown = line.rule().flatMap(strategy.usage()::firstContourOf);
      if (shown.isPresent()) {
        String arguments = aim(shown.get(), function) + ", " + shown.get().turnWeight();
        function.add("  case " + line.number() + ":");
        function.add("    flood_with_turns(" + arguments + ");");
        function.add("    break;");
      }
    }
    function.add("  default:");
    function.add("    flood_with_turns(goal_cells, POSSIBLE, 0);");
    function.add("}");
    strategy.define(function);
  }

  private void define(Flood contour) {
    String comment = CText.quote(contour.doc(), contour.origin(), source(contour));
    String lowest = strategy.lowest(contour.id());
    if (strategy.uses(lowest)) {
      CFunction function = new CFunction(CFunction.Kind.RULE, lowest, contour.origin(), comment);
      function.add("return downhill_ways(" + aim(contour, function) + ", ways);");
      strategy.define(function);
      comment = "";
    }
    String value = strategy.contour(contour.id());
    if (strategy.uses(value)) {
      CFunction function = new CFunction(CFunction.Kind.CONTOUR, value, contour.origin(), comment);
      String arguments = valued++ + ", " + aim(contour, function);
      String call =
          contour.turnWeight() == 0
              ? "plain_contour_value(" + arguments
              : strategy.needing(Feature.TURN_WEIGHTS, "weighted_contour_value(")
                  + (arguments + ", " + contour.turnWeight());
      function.add(strategy.needing(Feature.CONTOUR_VALUES, "return " + call + ", way);"));
      strategy.define(function);
    }
  }

  /** The arguments by which the engine knows a contour. */
  private String aim(Flood contour, CFunction function) {
    return function.use(strategy.cells(contour.target())) + ", " + contour.through().name();
  }

  /** The plan keeps no text of a contour, so this spells it from its parts. */
  private String source(Flood contour) {
    String target = source(contour.target());
    List<String> options = new ArrayList<>();
    if (contour.turnWeight() != 0) {
      options.add("turn weight " + contour.turnWeight());
    }
    if (contour.through() != Passages.POSSIBLE) {
      options.add("unknown walls closed");
    }
    String with = options.isEmpty() ? "" : " with " + String.join(", ", options);
    return "contour " + contour.name() + " = flood to " + target + with;
  }

  private String source(Cells cells) {
    if (cells instanceof Cells.Both both) {
      return source(both.one()) + " and " + source(both.other());
    }
    return cells instanceof Cells.Named named
        ? strategy.plan().region(named.regionId()).name()
        : CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, cells.toString());
  }
}
