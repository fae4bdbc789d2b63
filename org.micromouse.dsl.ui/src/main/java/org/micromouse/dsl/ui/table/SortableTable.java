package org.micromouse.dsl.ui.table;

import com.google.common.base.Strings;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.ui.drawing.Ink;

/** A table of rows of one type, which a click on a column's title sorts. */
final class SortableTable<R> {
  private final TableViewer viewer;
  private final Class<R> type;
  private final TableColumnLayout widths = new TableColumnLayout();
  private List<R> rows = List.of();
  private Comparator<R> order = Comparator.comparingInt(unsorted -> 0);

  SortableTable(Composite parent, Class<R> type) {
    this.type = type;
    Composite frame = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(frame);
    frame.setLayout(widths);
    viewer = new TableViewer(frame, SWT.VIRTUAL | SWT.FULL_SELECTION | SWT.SINGLE);
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    viewer.getTable().setHeaderVisible(true);
    ColumnViewerToolTipSupport.enableFor(viewer);
  }

  /** Adds a column of text, in red where {@code faulty} holds. Widths are shared by weight. */
  void words(String title, int weight, Function<R, String> text, Predicate<R> faulty) {
    column(title, SWT.LEFT, weight, text, faulty, Comparator.comparing(text));
  }

  /** Adds a column of numbers, blank where there is none. */
  void figures(String title, int decimals, Function<R, OptionalDouble> value) {
    Function<R, String> text =
        row ->
            value.apply(row).stream()
                .mapToObj(it -> Wording.decimal(it, decimals))
                .findAny()
                .orElse("");
    Comparator<R> ascending =
        Comparator.comparingDouble(row -> value.apply(row).orElse(Double.MAX_VALUE));
    column(title, SWT.RIGHT, title.length() + 2, text, row -> false, ascending);
  }

  /** Calls the listener on a double click on a row, or on Enter. */
  void onOpen(Consumer<R> listener) {
    viewer.addOpenListener(
        event ->
            Optional.ofNullable(viewer.getStructuredSelection().getFirstElement())
                .map(type::cast)
                .ifPresent(listener));
  }

  void show(List<R> shown) {
    rows = shown;
    viewer.setInput(rows.stream().sorted(order).toList());
  }

  void setFocus() {
    viewer.getControl().setFocus();
  }

  private void column(
      String title,
      int alignment,
      int weight,
      Function<R, String> text,
      Predicate<R> faulty,
      Comparator<R> ascending) {
    TableViewerColumn column = new TableViewerColumn(viewer, alignment);
    column.getColumn().setText(title);
    widths.setColumnData(column.getColumn(), new ColumnWeightData(weight, 40));
    column.getColumn().addListener(SWT.Selection, event -> sortBy(column.getColumn(), ascending));
    column.setLabelProvider(
        new ColumnLabelProvider() {
          @Override
          public String getText(Object row) {
            return text.apply(type.cast(row));
          }

          @Override
          public @Nullable String getToolTipText(Object row) {
            return alignment == SWT.LEFT ? Strings.emptyToNull(getText(row)) : null;
          }

          @Override
          public @Nullable Color getForeground(Object row) {
            return faulty.test(type.cast(row)) ? Ink.ALERT.on(viewer.getControl()) : null;
          }
        });
  }

  private void sortBy(TableColumn column, Comparator<R> ascending) {
    Table table = viewer.getTable();
    boolean reverse = column.equals(table.getSortColumn()) && table.getSortDirection() == SWT.UP;
    table.setSortColumn(column);
    table.setSortDirection(reverse ? SWT.DOWN : SWT.UP);
    order = reverse ? ascending.reversed() : ascending;
    show(rows);
  }
}
