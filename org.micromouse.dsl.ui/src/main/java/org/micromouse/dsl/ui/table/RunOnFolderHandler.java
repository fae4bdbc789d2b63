package org.micromouse.dsl.ui.table;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Widgets;

/**
 * Runs the strategy in the editor on the selected folder, or the selected strategy on its mazes.
 */
public final class RunOnFolderHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    ResultsView view = Widgets.showView(ResultsView.ID, ResultsView.class);
    Optional<Path> chosen = Locations.chosenBy(event);
    chosen.filter(Files::isDirectory).ifPresent(view::useFolder);
    chosen.filter(Locations::isStrategy).ifPresent(view::show);
    return null;
  }
}
