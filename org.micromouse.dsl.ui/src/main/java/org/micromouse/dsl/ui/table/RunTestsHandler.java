package org.micromouse.dsl.ui.table;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.run.MazeView;

/** Runs the tests of the selected file, or else of the file in the editor. */
public final class RunTestsHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    TestsView view = Widgets.showView(TestsView.ID, TestsView.class);
    MazeView.strategyFor(event).ifPresent(view::show);
    return null;
  }
}
