package org.micromouse.dsl.ui.table;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.league.CompareHandler;
import org.micromouse.dsl.ui.run.MazeView;

/**
 * Runs the selected strategy file, or else the editor's, on the selected folder or else on its
 * usual mazes. A larger selection makes a league.
 */
public final class RunOnFolderHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    List<Path> selected = Locations.selectedFor(event);
    if (CompareHandler.isLeague(selected)) {
      return new CompareHandler().execute(event);
    }
    ResultsView view = Widgets.showView(ResultsView.ID, ResultsView.class);
    selected.stream().filter(Files::isDirectory).forEach(view::useFolder);
    Stream.concat(
            selected.stream(),
            MazeView.strategyInUse(HandlerUtil.getActiveWorkbenchWindow(event).getActivePage())
                .stream())
        .filter(Locations::isStrategy)
        .findFirst()
        .ifPresent(view::show);
    return null;
  }
}
