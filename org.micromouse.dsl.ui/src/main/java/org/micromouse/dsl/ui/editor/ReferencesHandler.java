package org.micromouse.dsl.ui.editor;

import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.Navigation;
import org.micromouse.dsl.ide.Navigation.References;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.dsl.ui.Widgets;

/** Ctrl+Shift+G. */
public final class ReferencesHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    EditorRequest request = EditorRequest.of(event);
    request.run(
        "Finding references",
        monitor -> find(request),
        found -> Widgets.showView(ReferencesView.ID, ReferencesView.class).show(found));
    return null;
  }

  private static List<References> find(EditorRequest request) throws Refusal {
    List<References> found =
        Navigation.references(request.snapshot(), request.caret(), EditorRequest.strategyFiles());
    if (found.isEmpty()) {
      throw new Refusal("There is no declared name here.");
    }
    return found;
  }
}
