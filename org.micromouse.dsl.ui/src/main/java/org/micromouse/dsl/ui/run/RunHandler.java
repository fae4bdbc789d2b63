package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Widgets;

/** Plays the selected strategy file, or the present strategy on the selected maze file. */
public final class RunHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Optional<Path> file = Locations.chosenBy(event);
    if (file.isEmpty()) {
      Widgets.showView(MazeView.ID, MazeView.class);
    } else if (Locations.isStrategy(file.get())) {
      Locations.open(HandlerUtil.getActiveWorkbenchWindow(event).getActivePage(), file.get());
      MazeView.play(file.get());
    } else {
      MazeView.playOn(new MazeChoice.Saved(file.get()));
    }
    return null;
  }
}
