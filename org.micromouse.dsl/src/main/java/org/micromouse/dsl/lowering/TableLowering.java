package org.micromouse.dsl.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.model.RuleStep;
import org.micromouse.dsl.model.TableKey;
import org.micromouse.dsl.model.TableRow;
import org.micromouse.dsl.model.TableStep;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Step;

/** Lowers a table to a branch for each entry. */
final class TableLowering {
  private final SymbolTable symbols;
  private final Reporter reporter;
  private final TableStep table;

  TableLowering(SymbolTable symbols, TableStep table) {
    this.symbols = symbols;
    this.reporter = symbols.reporter;
    this.table = table;
  }

  List<Step.Branch> branches() {
    List<SplitAxis> axes = axes();
    if (axes.isEmpty() || !hasRightShape(axes.size()) || areSwapped(axes)) {
      return List.of();
    }
    Map<Integer, Cond> columns = axes.size() == 1 ? Map.of() : columns(axes.get(1));
    List<TableRow> rows = table.getRows();
    int reachable = OtherwiseCheck.reachable(rows, TableRow::isOtherwise, reporter);
    Map<Cond, TableRow> seen = new HashMap<>();
    List<Step.Branch> branches = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      TableRow row = rows.get(i);
      List<Step> entries = row.getEntries().stream().map(new StepLowering(symbols)::lower).toList();
      Optional<Cond> key =
          row.isOtherwise()
              ? Optional.of(new Cond.Always())
              : axes.get(0).is(symbols, row.getKey());
      if (i < reachable && key.isPresent()) {
        TableRow first = seen.putIfAbsent(key.get(), row);
        if (first == null) {
          addRow(row, key.get(), entries, columns, branches);
        } else {
          repeated(
              "row",
              row.getKey(),
              first.getEntries(),
              row.getEntries(),
              Fixes.remove("Remove this row", row));
        }
      }
    }
    return List.copyOf(branches);
  }

  private void addRow(
      TableRow row,
      Cond key,
      List<Step> entries,
      Map<Integer, Cond> columns,
      List<Step.Branch> branches) {
    if (table.getColumns().isEmpty() || spansAllColumns(row)) {
      branches.add(new Step.Branch(key, entries.get(0), Origins.of(row.getEntries().get(0))));
      return;
    }
    columns.forEach(
        (index, column) -> {
          Cond both = row.isOtherwise() ? column : new Cond.And(List.of(key, column));
          branches.add(
              new Step.Branch(both, entries.get(index), Origins.of(row.getEntries().get(index))));
        });
  }

  private static boolean spansAllColumns(TableRow row) {
    return row.isOtherwise() && row.getEntries().size() == 1;
  }

  /** The table's one or two axes; none after an error. */
  private List<SplitAxis> axes() {
    List<SplitAxis> axes = new ArrayList<>();
    for (NameExpression name : table.getAxes()) {
      Type type = symbols.typeOf(name);
      if (type != Type.AXIS && type != Type.UNKNOWN) {
        reporter.report(
            Code.BAD_TABLE,
            name,
            "a table splits by `heading` or `quadrant`",
            "for anything else, use `split { when ... -> ... }`");
      }
      Optional<SplitAxis> axis = type == Type.AXIS ? SplitAxis.of(symbols, name) : Optional.empty();
      if (axis.isEmpty()) {
        return List.of();
      } else if (axes.size() == 2 || axes.contains(axis.get())) {
        reporter.report(
            Code.BAD_TABLE,
            name,
            "a table splits by one thing, or by two different things",
            "an entry can hold another table, in parentheses");
        return List.of();
      }
      axes.add(axis.get());
    }
    return axes;
  }

  private boolean hasRightShape(int axes) {
    List<TableKey> columns = table.getColumns();
    if (axes == 1 && !columns.isEmpty()) {
      reporter.report(
          Code.BAD_TABLE,
          columns.get(0),
          "a table that splits by one thing has no column titles",
          "split by two, as in `split by quadrant, heading`, or write one entry a row");
      return false;
    } else if (axes == 2 && columns.isEmpty()) {
      reporter.report(
          Code.BAD_TABLE,
          table.getAxes().get(1),
          "a table that splits by two things begins with the titles of its columns",
          "add a first line such as `north, east, south, west`");
      return false;
    }
    int errors = reporter.errorCount();
    int width = Math.max(1, columns.size());
    for (TableRow row : table.getRows()) {
      int entries = row.getEntries().size();
      if (entries != width && !spansAllColumns(row)) {
        reporter.report(
            Code.BAD_TABLE,
            row,
            "this row has "
                + entries
                + (entries == 1 ? " entry" : " entries")
                + ", but the table has "
                + width
                + (width == 1 ? " column" : " columns"),
            "give each column one entry");
      }
    }
    return reporter.errorCount() == errors;
  }

  /** Whether the rows have the second axis's titles and the columns the first's; reports it. */
  private boolean areSwapped(List<SplitAxis> axes) {
    Type ofRows = axes.get(0).keys();
    Type ofColumns = axes.get(axes.size() - 1).keys();
    if (ofRows == ofColumns
        || !table.getColumns().stream().allMatch(title -> symbols.typeOf(title) == ofRows)
        || !table.getRows().stream()
            .allMatch(row -> row.isOtherwise() || symbols.typeOf(row.getKey()) == ofColumns)) {
      return false;
    }
    Origin first = Origins.of(table.getAxes().get(0));
    Origin second = Origins.of(table.getAxes().get(1));
    Origin both = Origins.source(table).origin(first.offset(), second.end());
    String swapped = second.summary() + ", " + first.summary();
    reporter.report(
        Code.BAD_TABLE,
        both,
        "the first of these names the rows and the second the columns, but the titles are the"
            + " other way round",
        "write `split by " + swapped + "`",
        Fixes.replace(both, swapped));
    return true;
  }

  /** The condition of each sound column, by its index. */
  private Map<Integer, Cond> columns(SplitAxis axis) {
    Map<Cond, Integer> seen = new HashMap<>();
    Map<Integer, Cond> columns = new LinkedHashMap<>();
    for (int i = 0; i < table.getColumns().size() && !reporter.isFull(); i++) {
      TableKey title = table.getColumns().get(i);
      Optional<Cond> key = axis.is(symbols, title);
      if (key.isPresent()) {
        Integer first = seen.putIfAbsent(key.get(), i);
        if (first == null) {
          columns.put(i, key.get());
        } else {
          repeated("column", title, column(first), column(i), removeColumn(i));
        }
      }
    }
    return columns;
  }

  private Stream<List<RuleStep>> fullRows() {
    return table.getRows().stream().filter(row -> !spansAllColumns(row)).map(TableRow::getEntries);
  }

  private List<RuleStep> column(int index) {
    return fullRows().map(entries -> entries.get(index)).toList();
  }

  private Fix removeColumn(int index) {
    Stream<List<? extends EObject>> lines =
        Stream.concat(Stream.of(table.getColumns()), fullRows());
    return new Fix(
        "Remove this column", lines.map(line -> Fixes.removalFromList(line, index)).toList());
  }

  private void repeated(
      String line, TableKey key, List<RuleStep> first, List<RuleStep> second, Fix removal) {
    String message = "the table already has a " + line + " for `" + key.getValue().getName() + "`";
    if (texts(first).equals(texts(second))) {
      reporter.report(
          Code.DUPLICATE_ENTRY,
          key,
          message + ", with the same entries",
          "remove one of them",
          removal);
    } else {
      reporter.report(
          Code.CONFLICTING_ENTRY,
          key,
          message + ", with other entries",
          "correct this title, or remove one of them",
          removal);
    }
  }

  private static List<String> texts(List<RuleStep> entries) {
    return entries.stream().map(entry -> Origins.of(entry).summary()).toList();
  }
}
