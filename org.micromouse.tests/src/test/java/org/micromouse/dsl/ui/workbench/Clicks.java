package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.micromouse.dsl.ui.drawing.MazeCanvas;

/** Does to controls what a user's mouse would. */
final class Clicks {
  private Clicks() {}

  /** Presses the tool bar button with this tooltip. */
  static void tool(Control root, String tip) {
    Ui.run(() -> toolItem(root, tip).notifyListeners(SWT.Selection, new Event()));
  }

  static ToolItem toolItem(Control root, String tip) {
    return Ui.controls(root, ToolBar.class).stream()
        .flatMap(bar -> Arrays.stream(bar.getItems()))
        .filter(item -> tip.equals(item.getToolTipText()))
        .findFirst()
        .orElseThrow();
  }

  /** The control with this tooltip. Call it on the UI thread. */
  static <C extends Control> C find(Control root, Class<C> type, String tip) {
    return Ui.controls(root, type).stream()
        .filter(it -> tip.equals(it.getToolTipText()))
        .findFirst()
        .orElseThrow();
  }

  /** Picks an entry of a drop-down list, once it is offered. */
  static void choose(Control root, String tip, String entry) throws InterruptedException {
    Ui.eventually(
        () -> {
          var combo = find(root, Combo.class, tip);
          assertThat(combo.getItems()).contains(entry);
          combo.select(combo.indexOf(entry));
          combo.notifyListeners(SWT.Selection, new Event());
        });
  }

  static void slide(Control root, String tip, int value) {
    Ui.run(
        () -> {
          var slider = find(root, Scale.class, tip);
          slider.setSelection(value);
          slider.notifyListeners(SWT.Selection, new Event());
        });
  }

  /** Clicks a point of a maze, in cells from its south-west corner. */
  static void at(MazeCanvas canvas, double x, double y) {
    drag(canvas, x, y);
  }

  /** Drags through points that are given as x, y, x, y and so on. */
  static void drag(MazeCanvas canvas, double... points) {
    Ui.run(
        () -> {
          canvas.notifyListeners(SWT.MouseDown, mouse(canvas, points[0], points[1]));
          for (int i = 0; i < points.length; i += 2) {
            canvas.notifyListeners(SWT.MouseMove, mouse(canvas, points[i], points[i + 1]));
          }
          canvas.notifyListeners(
              SWT.MouseUp, mouse(canvas, points[points.length - 2], points[points.length - 1]));
        });
  }

  /** The tooltip at a point of a maze. */
  static String pointAt(MazeCanvas canvas, double x, double y) {
    return Ui.get(
        () -> {
          canvas.notifyListeners(SWT.MouseMove, mouse(canvas, x, y));
          return canvas.getToolTipText();
        });
  }

  static String clipboard() {
    return Ui.get(
        () -> {
          var clipboard = new Clipboard(Ui.display());
          var text = (String) clipboard.getContents(TextTransfer.getInstance());
          clipboard.dispose();
          return text;
        });
  }

  /** Waits for a dialog to open. */
  static Shell dialog(String title) throws InterruptedException {
    var found = new ArrayList<Shell>();
    Ui.eventually(
        () ->
            found.add(
                Arrays.stream(Ui.display().getShells())
                    .filter(shell -> shell.isVisible() && shell.getText().contains(title))
                    .findFirst()
                    .orElseThrow()));
    return found.get(0);
  }

  /** Presses a dialog's button, or ticks its box, without waiting for what follows. */
  static void button(Shell dialog, String text) throws InterruptedException {
    Ui.eventually(
        () -> {
          var button =
              Ui.controls(dialog, Button.class).stream()
                  .filter(it -> it.getText().replace("&", "").equals(text) && it.isEnabled())
                  .findFirst()
                  .orElseThrow();
          button.setSelection(!button.getSelection());
          Ui.display().asyncExec(() -> button.notifyListeners(SWT.Selection, new Event()));
        });
  }

  private static Event mouse(MazeCanvas canvas, double x, double y) {
    var viewport = canvas.viewport().orElseThrow();
    var event = new Event();
    event.button = 1;
    event.x = viewport.pixelX(x);
    event.y = viewport.pixelY(y);
    return event;
  }
}
