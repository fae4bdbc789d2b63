package org.micromouse.dsl.checks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.micromouse.dsl.checks.space.Witness;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.model.TableKey;
import org.micromouse.dsl.model.TableRow;
import org.micromouse.dsl.model.TableStep;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Quadrant;

/** Completes a table that lacks rows or columns. */
final class TableFixes {
  /** The library's rule that does what a tie would. */
  private static final String TIE_RULE = "frontRight";

  private final MouseFile model;
  private final Plan plan;

  TableFixes(MouseFile model, Plan plan) {
    this.model = model;
    this.plan = plan;
  }

  /** Such as "add the row `southeast`". */
  String advice(Step.Split split) {
    TableStep table = ModelLookup.at(split.origin(), TableStep.class, model);
    return "add " + lack(missingRows(table), missingColumns(table));
  }

  List<Fix> complete(Step.Split split) {
    TableStep table = ModelLookup.at(split.origin(), TableStep.class, model);
    List<String> rows = missingRows(table);
    List<String> columns = missingColumns(table);
    boolean isHidden =
        plan.rules().values().stream()
            .anyMatch(rule -> rule.name().equals(TIE_RULE) && !rule.origin().isInLibrary());
    String entry = isHidden ? "(prefer any)" : TIE_RULE;

    List<Edit> edits = new ArrayList<>();
    if (!columns.isEmpty()) {
      TableKey lastTitle = table.getColumns().get(table.getColumns().size() - 1);
      edits.add(new Edit(Origins.of(lastTitle).end(), 0, ", " + String.join(", ", columns)));
      for (TableRow row : table.getRows()) {
        edits.add(new Edit(Origins.of(row).end(), 0, (", " + entry).repeat(columns.size())));
      }
    }
    int width = Math.max(1, table.getColumns().size() + columns.size());
    for (String row : rows) {
      String entries = String.join(", ", Collections.nCopies(width, entry));
      edits.add(ModelLookup.addLine(table, table.getRows(), row + " -> " + entries));
    }
    Fix filled = new Fix("Add " + lack(rows, columns), edits);
    if (hasOtherwise(table)) {
      return List.of(filled);
    }
    Edit otherwise = ModelLookup.addLine(table, table.getRows(), "otherwise -> " + entry);
    return List.of(filled, new Fix("Add `otherwise`", List.of(otherwise)));
  }

  private static List<String> missingRows(TableStep table) {
    return hasOtherwise(table)
        ? List.of()
        : missing(table.getAxes().get(0), table.getRows().stream().map(TableRow::getKey).toList());
  }

  private static List<String> missingColumns(TableStep table) {
    return table.getAxes().size() == 1
        ? List.of()
        : missing(table.getAxes().get(1), table.getColumns());
  }

  private static boolean hasOtherwise(TableStep table) {
    return table.getRows().stream().anyMatch(TableRow::isOtherwise);
  }

  private static List<String> missing(NameExpression axis, List<TableKey> keys) {
    List<String> present = keys.stream().map(key -> key.getValue().getName()).toList();
    Stream<String> all =
        axis.getValue().getName().equals("heading")
            ? Heading.ALL.stream().map(Heading::word)
            : Arrays.stream(Quadrant.values()).map(Quadrant::word);
    return all.filter(word -> !present.contains(word)).toList();
  }

  private static String lack(List<String> rows, List<String> columns) {
    return Stream.of(named("row", rows), named("column", columns))
        .flatMap(Optional::stream)
        .collect(Collectors.joining(" and "));
  }

  private static Optional<String> named(String noun, List<String> keys) {
    if (keys.isEmpty()) {
      return Optional.empty();
    }
    List<String> quoted = keys.stream().map(key -> "`" + key + "`").toList();
    return Optional.of("the " + noun + (keys.size() == 1 ? " " : "s ") + Witness.list(quoted));
  }
}
