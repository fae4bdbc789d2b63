package org.micromouse.dsl.ui.editor;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.formatting.Formatter;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.ui.Refusal;

/** Ctrl+Shift+F. */
public final class FormatHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    EditorRequest request = EditorRequest.of(event);
    if (request.mayChangeText()) {
      request.run(
          "Formatting",
          monitor -> edits(request.snapshot().analysis()),
          edits -> Edits.apply(edits, request.snapshot(), request.viewer().getDocument()));
    }
    return null;
  }

  private static List<Edit> edits(Analysis analysis) throws Refusal {
    Optional<Diagnostic> obstacle = Formatter.obstacle(analysis);
    if (obstacle.isPresent()) {
      throw new Refusal(Formatter.refusal(obstacle.get()));
    }
    return Formatter.edits(analysis);
  }
}
