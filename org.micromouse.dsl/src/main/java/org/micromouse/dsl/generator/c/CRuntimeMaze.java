package org.micromouse.dsl.generator.c;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Constant;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.RegionPlan;

/** Prints constants and regions as functions, for a size and a goal that are given at run time. */
final class CRuntimeMaze {
  private final CStrategy strategy;
  private final CNumbers numbers;
  private final StringBuilder declarations = new StringBuilder();
  private final StringBuilder definitions = new StringBuilder();

  CRuntimeMaze(CStrategy strategy) {
    this.strategy = strategy;
    // These numbers read no way and no contour, so what they use need not be noted.
    numbers =
        new CNumbers(
            strategy,
            new CFunction(CFunction.Kind.CONDITION, "", strategy.strategy().origin(), ""));
  }

  /** Every constant and region that the strategy uses. */
  String functions() {
    for (Constant constant : strategy.usage().constants()) {
      define(
          CText.quote(constant.doc(), constant.origin(), "const " + constant.name()),
          "int32_t " + strategy.constant(constant.id()) + "(void)",
          numbers.print(constant.value()));
    }
    for (RegionPlan region : strategy.usage().regions()) {
      List<String> terms = new ArrayList<>();
      region
          .boxes()
          .forEach(box -> terms.add("rectangle_row(y, " + print(box.coordinates()) + ")"));
      region.includes().forEach(cells -> terms.add(row(cells)));
      define(
          CText.quote(region.doc(), region.origin(), "region " + region.name()),
          "row_t " + strategy.cells(new Cells.Named(region.id())) + "(uint8_t y)",
          String.join(" |\n         ", terms));
    }
    return declarations.toString() + definitions;
  }

  /** The row of the start, the goal and the regions. */
  String neededRow() {
    return strategy.usage().regions().stream()
        .map(region -> " | " + row(new Cells.Named(region.id())))
        .collect(Collectors.joining("", "start_cell(y) | goal_cells(y)", ""));
  }

  private String row(Cells cells) {
    return cells instanceof Cells.Both both
        ? "(" + row(both.one()) + " & " + row(both.other()) + ")"
        : strategy.cells(cells) + "(y)";
  }

  private String print(List<Num> coordinates) {
    return coordinates.stream().map(numbers::print).collect(Collectors.joining(", "));
  }

  private void define(String comment, String signature, String result) {
    declarations.append("static inline " + signature + ";\n");
    definitions.append(
        "\n" + comment + "\nstatic inline " + signature + " {\n  return " + result + ";\n}\n");
  }
}
