package org.micromouse.dsl.ui.editor;

import java.util.List;
import java.util.Locale;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jface.dialogs.PopupDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.text.Outline;
import org.micromouse.dsl.ide.text.Span;

/** Ctrl+O: the outline in a pop-up, which typing narrows and Enter follows. */
public final class QuickOutline extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    new PopUp(EditorRequest.of(event)).open();
    return null;
  }

  private static final class PopUp extends PopupDialog {
    private final EditorRequest request;

    PopUp(EditorRequest request) {
      super(
          request.editor().getSite().getShell(),
          SWT.NO_TRIM,
          true,
          false,
          false,
          false,
          false,
          null,
          null);
      this.request = request;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
      Composite area = (Composite) super.createDialogArea(parent);
      Text filter = new Text(area, SWT.SINGLE);
      filter.setMessage("Type part of a name");
      GridDataFactory.fillDefaults().grab(true, false).applyTo(filter);
      Table list = new Table(area, SWT.SINGLE | SWT.FULL_SELECTION);
      GridDataFactory.fillDefaults().grab(true, true).hint(400, 260).applyTo(list);
      filter.addModifyListener(event -> fill(list, filter.getText()));
      filter.addListener(
          SWT.KeyDown,
          key -> {
            if (key.keyCode == SWT.ARROW_DOWN || key.keyCode == SWT.ARROW_UP) {
              int next = list.getSelectionIndex() + (key.keyCode == SWT.ARROW_DOWN ? 1 : -1);
              list.setSelection(Math.max(0, Math.min(next, list.getItemCount() - 1)));
              key.doit = false;
            }
          });
      filter.addListener(SWT.DefaultSelection, event -> follow(list));
      list.addListener(SWT.DefaultSelection, event -> follow(list));
      list.addListener(SWT.MouseUp, event -> follow(list));
      fill(list, "");
      return area;
    }

    @Override
    protected Point getDefaultLocation(Point size) {
      StyledText text = request.viewer().getTextWidget();
      return text.toDisplay((text.getSize().x - size.x) / 2, text.getLineHeight());
    }

    private void fill(Table list, String part) {
      list.removeAll();
      add(list, Outline.of(request.snapshot().tokens()), "", part.toLowerCase(Locale.ROOT));
      list.setSelection(0);
    }

    private static void add(Table list, List<Outline> entries, String indent, String part) {
      for (Outline entry : entries) {
        if (entry.label().toLowerCase(Locale.ROOT).contains(part)) {
          TableItem item = new TableItem(list, SWT.NONE);
          item.setText(indent + entry.label());
          item.setImage(OutlineTree.iconOf(entry));
          item.setData(entry.name());
        }
        add(list, entry.children(), indent + "    ", part);
      }
    }

    private void follow(Table list) {
      if (list.getSelectionCount() > 0 && list.getSelection()[0].getData() instanceof Span name) {
        close();
        request.editor().selectAndReveal(name.offset(), name.length());
      }
    }
  }
}
