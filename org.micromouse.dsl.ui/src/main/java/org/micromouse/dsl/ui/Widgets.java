package org.micromouse.dsl.ui;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** The few kinds of control that the views share. */
public final class Widgets {
  private Widgets() {}

  /** A row of so many controls that fills the width of its parent's grid. */
  public static Composite row(Composite parent, int columns) {
    Composite row = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(columns).applyTo(row);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    return row;
  }

  /** A message of the language, for a place that cannot set its code in another font. */
  public static String plain(String message) {
    return message.replace('`', '\'');
  }

  public static Label label(Composite parent, String text) {
    Label label = new Label(parent, SWT.NONE);
    label.setText(text);
    return label;
  }

  /** Text that wraps to the width of its parent's grid; change it with {@link #say}. */
  public static Label paragraph(Composite parent) {
    Label label = new Label(parent, SWT.WRAP);
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(label);
    return label;
  }

  /** Shows a text, or takes the label out of the layout if there is none. */
  public static void say(Label label, String text) {
    String literal = LegacyActionTools.escapeMnemonics(text);
    if (!literal.equals(label.getText()) || label.getVisible() == text.isEmpty()) {
      label.setText(literal);
      label.setVisible(!text.isEmpty());
      ((GridData) label.getLayoutData()).exclude = text.isEmpty();
      label.requestLayout();
    }
  }

  /** A drop-down list that shares the width of its row. */
  public static Combo choice(Composite parent, String tip, Runnable onChoice) {
    Combo combo = new Combo(parent, SWT.READ_ONLY);
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(80, SWT.DEFAULT)
        .applyTo(combo);
    combo.setToolTipText(tip);
    // With an inherited background, GTK paints the open list black. A dark theme replaces this one.
    combo.setBackground(combo.getDisplay().getSystemColor(SWT.COLOR_LIST_BACKGROUND));
    combo.addListener(SWT.Selection, event -> onChoice.run());
    return combo;
  }

  /** Replaces a list's entries, and selects the wanted one or else the first. */
  public static void offer(Combo combo, List<String> entries, String wanted) {
    combo.setItems(entries.toArray(String[]::new));
    combo.select(Math.max(0, entries.indexOf(wanted)));
  }

  public static Action action(String text, String icon, Runnable work) {
    return action(text, icon, IAction.AS_PUSH_BUTTON, work);
  }

  /** An action of one of the styles of {@link IAction}. */
  public static Action action(String text, String icon, int style, Runnable work) {
    Action action =
        new Action(text, style) {
          @Override
          public void run() {
            work.run();
          }
        };
    action.setImageDescriptor(Plugin.icon(icon));
    return action;
  }

  public static ToolBar toolBar(Composite parent, IAction... actions) {
    ToolBarManager manager = new ToolBarManager(SWT.FLAT);
    for (IAction action : actions) {
      manager.add(action);
    }
    ToolBar bar = manager.createControl(parent);
    bar.addDisposeListener(
        event -> Arrays.stream(manager.getItems()).forEach(IContributionItem::dispose));
    return bar;
  }

  /** Read-only text that wraps. The dark theme gives it more contrast than other widgets. */
  public static StyledText readingPane(Composite parent) {
    StyledText text = new StyledText(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setData("org.eclipse.e4.ui.css.id", "MicromouseText");
    return text;
  }

  public static void copy(String text) {
    Clipboard clipboard = new Clipboard(Display.getCurrent());
    clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
    clipboard.dispose();
  }

  /** Brings one of this plugin's views to the front, and leaves the focus where it is. */
  public static <V> V showView(String id, Class<V> type) {
    IWorkbenchPage page = PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
    try {
      IViewPart view = page.showView(id, null, IWorkbenchPage.VIEW_VISIBLE);
      page.bringToTop(view);
      return type.cast(view);
    } catch (PartInitException e) {
      throw new IllegalStateException(e);
    }
  }
}
