package org.micromouse.dsl.ui.help;

import java.util.ArrayDeque;
import java.util.Deque;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.part.ViewPart;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Widgets;

/** Shows the manual, with a search and a way back. */
public final class ManualView extends ViewPart {
  public static final String ID = Plugin.ID + ".manual";

  private record Visit(Page page, int topParagraph) {}

  private final Deque<Visit> history = new ArrayDeque<>();
  private Text search;
  private PageViewer viewer;

  /** Opens the view at an address of the {@link Manual}. */
  public static void show(String address) {
    Widgets.showView(ID, ManualView.class).goTo(address);
  }

  static void beginSearch() {
    ManualView view = Widgets.showView(ID, ManualView.class);
    view.getSite().getPage().activate(view);
    view.search.setFocus();
  }

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite row = Widgets.row(parent, 2);
    GridLayoutFactory.swtDefaults().numColumns(2).applyTo(row);
    Widgets.toolBar(
        row,
        Widgets.action("Back", "back", this::back),
        Widgets.action("Contents", "home", () -> goTo(Manual.CONTENTS)));
    search = new Text(row, SWT.SEARCH | SWT.ICON_SEARCH);
    search.setMessage("Search the manual");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(search);
    search.addListener(
        SWT.DefaultSelection,
        event -> {
          if (!search.getText().isBlank()) {
            visit(Manual.search(search.getText().strip()), 0, false);
          }
        });
    viewer = new PageViewer(parent, getSite(), this::goTo);
    goTo(Manual.CONTENTS);
    history.clear();
  }

  @Override
  public void setFocus() {
    viewer.setFocus();
  }

  private void goTo(String address) {
    String[] parts = address.split("#", 2);
    Page page =
        Manual.page(parts[0])
            .orElseThrow(() -> new IllegalArgumentException("The manual has no " + address));
    int paragraph = parts.length == 1 ? 0 : page.find(parts[1]).orElse(0);
    visit(page, paragraph, !page.paragraphs().get(paragraph).isHeading());
  }

  private void visit(Page page, int paragraph, boolean standsOut) {
    history.push(new Visit(viewer.page(), viewer.topParagraph()));
    viewer.show(page, paragraph, standsOut);
  }

  private void back() {
    if (!history.isEmpty()) {
      Visit last = history.pop();
      viewer.show(last.page, last.topParagraph, false);
    }
  }
}
