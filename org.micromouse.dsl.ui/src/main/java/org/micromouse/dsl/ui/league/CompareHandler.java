package org.micromouse.dsl.ui.league;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.run.MazeView;

/** Compares the selected files and folders, or else all strategies beside the editor's. */
public final class CompareHandler extends AbstractHandler {
  /** Whether a selection is more than one strategy file and one folder of mazes. */
  public static boolean isLeague(List<Path> selected) {
    List<Path> strategies = selected.stream().filter(LeagueInputs::hasStrategies).toList();
    return strategies.size() > 1
        || strategies.stream().anyMatch(Files::isDirectory)
        || selected.stream()
            .filter(path -> !strategies.contains(path))
            .anyMatch(path -> !Files.isDirectory(path))
        || selected.size() - strategies.size() > 1;
  }

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    List<Path> selected = new ArrayList<>(Locations.selectedFor(event));
    if (selected.stream().noneMatch(LeagueInputs::hasStrategies)) {
      MazeView.strategyInUse(HandlerUtil.getActiveWorkbenchWindow(event).getActivePage())
          .ifPresent(file -> selected.add(selected.isEmpty() ? file.resolveSibling("") : file));
    }
    LeagueView.compare(selected);
    return null;
  }
}
