package org.micromouse.dsl.ui.maze;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;

/** The row above the maze editor: the tools, and the size of a new or generated maze. */
final class ToolRow {
  private final Spinner width;
  private final Spinner height;
  private final Random seeds = new Random();

  ToolRow(
      Composite parent, Consumer<Tool> onTool, BiConsumer<String, Maze> onEdit, Runnable onRun) {
    Composite row = Widgets.row(parent, 6);
    Widgets.toolBar(
        row,
        Arrays.stream(Tool.values()).map(tool -> button(tool, onTool)).toArray(IAction[]::new));
    width = spinner(row, "Width of a new maze");
    GridDataFactory.swtDefaults().align(SWT.END, SWT.CENTER).grab(true, false).applyTo(width);
    Widgets.label(row, "by");
    height = spinner(row, "Height of a new maze");
    Widgets.toolBar(
        row,
        Widgets.action(
            "New empty maze",
            "new-maze",
            () -> onEdit.accept("New Maze", Maze.builder(layout()).build())),
        Widgets.action(
            "Generate a maze",
            "generate",
            () -> onEdit.accept("Generate", MazeGenerator.generate(layout(), seeds.nextLong()))),
        Widgets.action("Run the strategy on this maze", "run", onRun));
  }

  void showSize(Layout layout) {
    width.setSelection(layout.width());
    height.setSelection(layout.height());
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

  private static Spinner spinner(Composite parent, String tip) {
    Spinner spinner = new Spinner(parent, SWT.BORDER);
    spinner.setValues(Layout.CLASSIC.width(), 1, Layout.MAX_SIDE, 0, 1, 4);
    spinner.setToolTipText(tip);
    return spinner;
  }
}
