package org.micromouse.dsl.ide;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.micromouse.dsl.checks.DecisionTable;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Quadrant;

/** A rule's decisions as a few lines of text. */
final class DecisionText {
  private static final int QUADRANT_WIDTH = "southwest  ".length();

  private DecisionText() {}

  static String of(DecisionTable table) {
    if (table.isUniform()) {
      return "Choice: " + text(table.entries().get(0));
    }
    int width = table.entries().stream().mapToInt(entry -> text(entry).length()).max().orElse(0);
    List<String> lines = new ArrayList<>(List.of("Choice by quadrant and heading:"));
    lines.add(line("", Heading.ALL.stream().map(Heading::word).toList(), width));
    for (Quadrant quadrant : Quadrant.values()) {
      List<String> cells =
          Heading.ALL.stream().map(heading -> text(table.at(quadrant, heading))).toList();
      lines.add(line(quadrant.word(), cells, width));
    }
    return String.join("\n", lines);
  }

  private static String text(DecisionTable.Entry entry) {
    return entry.text() + (entry.mayBeStuck() && !entry.order().isEmpty() ? ", or stuck" : "");
  }

  private static String line(String key, List<String> cells, int width) {
    String row =
        cells.stream()
            .map(cell -> Strings.padEnd(cell, width, ' '))
            .collect(Collectors.joining(" | "));
    return (Strings.padEnd(key, QUADRANT_WIDTH, ' ') + row).stripTrailing();
  }
}
