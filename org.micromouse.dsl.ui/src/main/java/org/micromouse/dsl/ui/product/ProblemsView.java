package org.micromouse.dsl.ui.product;

import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.views.markers.MarkerField;
import org.eclipse.ui.views.markers.MarkerItem;
import org.eclipse.ui.views.markers.MarkerSupportView;
import org.micromouse.dsl.ui.Plugin;

/** Eclipse's list of problems for a narrow place: ungrouped, with each message wrapped in full. */
public final class ProblemsView extends MarkerSupportView {
  public static final String ID = Plugin.ID + ".problems";

  private static final int ICON = 22;
  private static final int MARGIN = 3;

  /** The column that says where a problem is. */
  public static final class Place extends MarkerField {
    @Override
    public String getValue(MarkerItem item) {
      IMarker marker = item.getMarker();
      int line = item.getAttributeValue(IMarker.LINE_NUMBER, 0);
      return marker == null ? "" : pathOf(marker.getResource()) + (line > 0 ? ":" + line : "");
    }

    /** Students' files often differ only in their folder. */
    private static String pathOf(IResource resource) {
      return resource.getType() == IResource.PROJECT
          ? resource.getName()
          : resource.getProjectRelativePath().toString();
    }

    @Override
    public int getDefaultColumnWidth(Control control) {
      return 170;
    }
  }

  private Tree tree;
  private TextLayout layout;

  public ProblemsView() {
    super(ID);
  }

  @Override
  public void createPartControl(Composite parent) {
    super.createPartControl(parent);
    tree =
        (Tree)
            Stream.of(parent.getChildren())
                .filter(Tree.class::isInstance)
                .findFirst()
                .orElseThrow();
    layout = new TextLayout(parent.getDisplay());
    tree.addDisposeListener(event -> layout.dispose());
    tree.addListener(SWT.Resize, event -> fitMessages());
    tree.addListener(SWT.MeasureItem, this::measure);
    tree.addListener(
        SWT.EraseItem, event -> event.detail &= event.index == 0 ? ~SWT.FOREGROUND : ~0);
    tree.addListener(SWT.PaintItem, this::paint);
  }

  private void fitMessages() {
    int others = Stream.of(tree.getColumns()).skip(1).mapToInt(TreeColumn::getWidth).sum();
    int width = Math.max(200, tree.getClientArea().width - others);
    if (width != tree.getColumn(0).getWidth()) {
      tree.getColumn(0).setWidth(width);
      // A row is measured again only when it changes.
      for (TreeItem item : tree.getItems()) {
        String message = item.getText();
        item.setText("");
        item.setText(message);
      }
    }
  }

  private void measure(Event cell) {
    if (cell.index == 0) {
      cell.height = Math.max(cell.height, wrap(cell).height + 2 * MARGIN);
    }
  }

  private void paint(Event cell) {
    if (cell.index == 0) {
      Image icon = ((TreeItem) cell.item).getImage();
      if (icon != null) {
        cell.gc.drawImage(icon, cell.x, cell.y + (cell.height - icon.getBounds().height) / 2);
      }
      int height = wrap(cell).height;
      layout.draw(cell.gc, cell.x + ICON, cell.y + (cell.height - height) / 2);
    }
  }

  /** Leaves room for the tree's indent too. */
  private Rectangle wrap(Event cell) {
    layout.setFont(tree.getFont());
    layout.setText(((TreeItem) cell.item).getText());
    layout.setWidth(Math.max(100, tree.getColumn(0).getWidth() - 2 * ICON - 2 * MARGIN));
    return layout.getBounds();
  }
}
