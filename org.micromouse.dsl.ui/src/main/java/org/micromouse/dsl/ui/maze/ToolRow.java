package org.micromouse.dsl.ui.maze;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;

/** The row above the maze editor: the tools, the size, and what can be done with the maze. */
final class ToolRow {
  private final Spinner width;
  private final Spinner height;
  private final Random seeds = new Random();

  private final MazeHistory history;

  /**
   * Resizing starts from this maze each time, so a size that is only passed through loses no wall.
   */
  private @Nullable Maze unresized;

  private @Nullable Maze resized;

  ToolRow(
      Composite parent,
      Consumer<Tool> onTool,
      MazeHistory history,
      Runnable onPicture,
      Runnable onRun) {
    this.history = history;
    Composite row = Widgets.row(parent, 6);
    Widgets.toolBar(
        row,
        Arrays.stream(Tool.values()).map(tool -> button(tool, onTool)).toArray(IAction[]::new));
    width = spinner(row, "Width");
    GridDataFactory.swtDefaults().align(SWT.END, SWT.CENTER).grab(true, false).applyTo(width);
    Widgets.label(row, "by");
    height = spinner(row, "Height");
    Widgets.toolBar(
        row,
        Widgets.action(
            "New empty maze",
            "new-maze",
            () -> history.edit("New Maze", Maze.builder(layout()).build())),
        Widgets.action(
            "Generate a maze",
            "generate",
            () -> history.edit("Generate", MazeGenerator.generate(layout(), seeds.nextLong()))),
        Widgets.action("Export a picture", "picture", onPicture),
        Widgets.action("Run the strategy on this maze", "run", onRun));
  }

  void showSize(Layout layout) {
    // Setting a spinner that is being typed in would move its caret.
    if (width.getSelection() != layout.width() || height.getSelection() != layout.height()) {
      width.setSelection(layout.width());
      height.setSelection(layout.height());
    }
  }

  private void resize() {
    Maze now = history.maze().orElse(null);
    if (now == null) {
      return;
    }
    if (unresized == null || !Objects.equals(now, resized)) {
      unresized = now;
    }
    Maze next = Resizing.of(unresized, width.getSelection(), height.getSelection());
    resized = next;
    if (!next.equals(now)) {
      history.edit("Resize", next);
    }
  }

  private Layout layout() {
    return MazeGenerator.usualLayout(width.getSelection(), height.getSelection());
  }

  private static Action button(Tool tool, Consumer<Tool> onTool) {
    String icon = tool.name().toLowerCase(Locale.ROOT);
    Action action =
        Widgets.action(tool.title(), icon, IAction.AS_RADIO_BUTTON, () -> onTool.accept(tool));
    action.setChecked(tool == Tool.WALL);
    return action;
  }

  private Spinner spinner(Composite parent, String tip) {
    Spinner spinner = new Spinner(parent, SWT.BORDER);
    spinner.setValues(Layout.CLASSIC.width(), 1, Layout.MAX_SIDE, 0, 1, 4);
    spinner.setToolTipText(tip);
    spinner.addListener(SWT.Selection, event -> resize());
    return spinner;
  }
}
