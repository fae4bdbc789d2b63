package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Locations;

/** Plays the selected strategy file, or the present strategy on the selected or edited maze. */
public final class RunHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Optional<Path> file = Locations.chosenBy(event);
    if (file.filter(Locations::isStrategy).isPresent()) {
      Locations.open(HandlerUtil.getActiveWorkbenchWindow(event).getActivePage(), file.get());
      MazeView.play(file.get());
    } else if (HandlerUtil.getActiveMenuSelection(event) instanceof IStructuredSelection) {
      file.map(MazeChoice.Saved::new).ifPresent(MazeView::playOn);
    } else {
      Adapters.of(HandlerUtil.getActiveEditor(event), MazeChoice.class)
          .or(() -> file.filter(RunHandler::isAmongMazes).map(MazeChoice.Saved::new))
          .ifPresentOrElse(MazeView::playOn, MazeView::playAgain);
    }
    return null;
  }

  /** A damaged maze opens as text, and running it says what is wrong. */
  private static boolean isAmongMazes(Path file) {
    return file.resolveSibling("").endsWith(MazeChoice.FOLDER);
  }
}
