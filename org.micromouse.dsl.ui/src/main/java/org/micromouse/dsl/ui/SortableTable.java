package org.micromouse.dsl.ui;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.actions.ActionFactory;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.report.Csv;
import org.micromouse.dsl.ui.drawing.Ink;

/** A table whose columns fit their text. A click on a title sorts it, and Ctrl+C copies it. */
public final class SortableTable<R> {
  private static final int PADDING = 18;
  private static final int WIDEST = 640;

  /** Of a longer table, only so many rows are measured. */
  private static final int MEASURED_ROWS = 5000;

  private final Table table;
  private List<Column<R>> columns = List.of();
  private List<R> given = List.of();
  private List<R> rows = List.of();

  public SortableTable(Composite parent, IViewSite site) {
    table = new Table(parent, SWT.VIRTUAL | SWT.FULL_SELECTION | SWT.MULTI);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(table);
    table.setHeaderVisible(true);
    table.addListener(SWT.SetData, event -> fill((TableItem) event.item, rows.get(event.index)));
    table.addListener(
        SWT.FocusIn, event -> serveCopy(site, Widgets.action("Copy", "copy", this::copy)));
    table.addListener(SWT.FocusOut, event -> serveCopy(site, null));
  }

  /** Calls the listener on a double click on a row, or on Enter. */
  public void onOpen(Consumer<R> listener) {
    table.addListener(
        SWT.DefaultSelection,
        event -> listener.accept(rows.get(table.indexOf((TableItem) event.item))));
  }

  /** Calls the listener when the user selects a row. */
  public void onSelect(Consumer<R> listener) {
    table.addListener(SWT.Selection, event -> selection().stream().findFirst().ifPresent(listener));
  }

  public List<R> selection() {
    return IntStream.of(table.getSelectionIndices()).sorted().mapToObj(rows::get).toList();
  }

  public void select(R row) {
    table.setSelection(rows.indexOf(row));
  }

  /** The order stays as the user chose it, as long as the titles stay the same. */
  public void show(List<Column<R>> wanted, List<R> shown) {
    clear();
    if (!Lists.transform(wanted, Column::title).equals(Lists.transform(columns, Column::title))) {
      table.setSortColumn(null);
      Stream.of(table.getColumns()).forEach(TableColumn::dispose);
      wanted.forEach(this::add);
    }
    columns = wanted;
    given = shown;
    sort();
    fitColumns();
  }

  /**
   * On GTK, removing the cursor's row from a virtual table leaves items behind that point at freed
   * memory. So the cursor goes to the first row, and that row goes last.
   */
  public void clear() {
    if (table.getItemCount() > 0) {
      table.setSelection(0);
      table.deselectAll();
      table.setItemCount(1);
      table.removeAll();
    }
    rows = List.of();
    given = List.of();
  }

  /** The titles and rows, with tabs between the cells, as a spreadsheet takes them. */
  public void copy() {
    List<String> lines = new ArrayList<>(List.of(line(Column::title)));
    for (R row : table.getSelectionCount() > 1 ? selection() : rows) {
      lines.add(
          line(
              column ->
                  column.isNumeric()
                      ? column.text().apply(row)
                      : Csv.asText(column.text().apply(row))));
    }
    Widgets.copy(String.join(System.lineSeparator(), lines));
  }

  public void setFocus() {
    table.setFocus();
  }

  private String line(Function<Column<R>, String> cell) {
    return columns.stream()
        .map(cell)
        .map(text -> text.replaceAll("\\s", " "))
        .collect(Collectors.joining("\t"));
  }

  /** The workbench takes Ctrl+C before a control sees it, and asks the active part what to do. */
  private static void serveCopy(IViewSite site, @Nullable IAction copy) {
    site.getActionBars().setGlobalActionHandler(ActionFactory.COPY.getId(), copy);
    site.getActionBars().updateActionBars();
  }

  private void add(Column<R> column) {
    TableColumn header = new TableColumn(table, column.isNumeric() ? SWT.RIGHT : SWT.LEFT);
    header.setText(LegacyActionTools.escapeMnemonics(column.title()));
    header.addListener(
        SWT.Selection,
        event -> {
          boolean reverse =
              header.equals(table.getSortColumn()) && table.getSortDirection() == SWT.UP;
          table.setSortColumn(header);
          table.setSortDirection(reverse ? SWT.DOWN : SWT.UP);
          show(columns, given);
        });
  }

  private void sort() {
    rows = given;
    if (table.getSortColumn() != null) {
      Column<R> column = columns.get(table.indexOf(table.getSortColumn()));
      Comparator<R> blanksLast =
          Comparator.comparing(column.text().andThen(List.of("-", "")::indexOf));
      Comparator<R> order =
          table.getSortDirection() == SWT.UP ? column.order() : column.order().reversed();
      rows = given.stream().sorted(blanksLast.thenComparing(order)).toList();
    }
    table.setItemCount(rows.size());
  }

  private void fill(TableItem item, R row) {
    for (int i = 0; i < columns.size(); i++) {
      item.setText(i, columns.get(i).text().apply(row));
      if (columns.get(i).faulty().test(row)) {
        item.setForeground(i, Ink.ALERT.on(table));
      }
    }
  }

  private void fitColumns() {
    GC gc = new GC(table);
    for (int i = 0; i < columns.size(); i++) {
      List<String> longest =
          rows.stream()
              .limit(MEASURED_ROWS)
              .map(columns.get(i).text())
              .distinct()
              .collect(Comparators.greatest(40, Comparator.comparingInt(String::length)));
      gc.setFont(table.getFont());
      int cells = longest.stream().mapToInt(text -> gc.stringExtent(text).x).max().orElse(0);
      gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
      int arrow = table.getColumn(i).equals(table.getSortColumn()) ? PADDING : 0;
      int title = gc.stringExtent(columns.get(i).title()).x + arrow;
      table.getColumn(i).setWidth(Math.min(WIDEST, Math.max(cells, title) + PADDING));
    }
    gc.dispose();
  }
}
