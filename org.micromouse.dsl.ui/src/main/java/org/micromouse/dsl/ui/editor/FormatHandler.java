package org.micromouse.dsl.ui.editor;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.services.FormatService;

/** Ctrl+Shift+F. */
public final class FormatHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    EditorRequest request = EditorRequest.of(event);
    if (request.mayChangeText()) {
      request.run(
          "Formatting",
          monitor -> FormatService.edits(request.snapshot().analysis()),
          edits -> Edits.apply(edits, request.snapshot(), request.viewer().getDocument()));
    }
    return null;
  }
}
