package org.micromouse.dsl.ui.editor;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider.IStyledLabelProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.ide.Navigation.References;
import org.micromouse.dsl.ide.Occurrence;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;

/** Lists where a name is declared and used. */
public final class ReferencesView extends ViewPart {
  static final String ID = Plugin.ID + ".references";

  /** One occurrence, in the text as it was searched. */
  private record Row(SourceText source, Occurrence occurrence) {
    Origin origin() {
      return source.origin(occurrence.span().offset(), occurrence.span().end());
    }
  }

  private TableViewer table;

  @Override
  public void createPartControl(Composite parent) {
    table = new TableViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION);
    table.setContentProvider(ArrayContentProvider.getInstance());
    table.setLabelProvider(new DelegatingStyledCellLabelProvider(new Labels()));
    table.addOpenListener(
        event -> {
          if (table.getStructuredSelection().getFirstElement() instanceof Row row) {
            Locations.reveal(getSite().getPage(), row.origin());
          }
        });
  }

  @Override
  public void setFocus() {
    table.getControl().setFocus();
  }

  void show(List<References> found) {
    List<Row> rows = new ArrayList<>();
    for (References file : found) {
      file.occurrences().forEach(each -> rows.add(new Row(file.file().source(), each)));
    }
    long uses = rows.stream().filter(row -> row.occurrence.role() == Occurrence.Role.USE).count();
    String name = rows.get(0).occurrence.symbol().name();
    setContentDescription("'" + name + "' has " + uses + (uses == 1 ? " use" : " uses"));
    table.setInput(rows);
  }

  private static final class Labels extends LabelProvider implements IStyledLabelProvider {
    @Override
    public StyledString getStyledText(Object element) {
      Row row = (Row) element;
      Span name = row.occurrence.span();
      String text = row.source.text();
      String before = text.substring(row.source.lineStart(name.offset()), name.offset());
      return new StyledString(row.origin().fileAndLine() + "   ", StyledString.QUALIFIER_STYLER)
          .append(before.stripLeading())
          .append(name.in(text), StyledString.COUNTER_STYLER)
          .append(text.substring(name.end(), row.source.lineEnd(name.end())));
    }

    @Override
    public Image getImage(Object element) {
      Occurrence occurrence = ((Row) element).occurrence;
      boolean isUse = occurrence.role() == Occurrence.Role.USE;
      return EditorTheme.icon(
          isUse ? "line" : EditorTheme.lookOf(occurrence.symbol().style()).word());
    }
  }
}
