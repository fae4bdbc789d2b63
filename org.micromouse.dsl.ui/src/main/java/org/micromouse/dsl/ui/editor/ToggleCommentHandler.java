package org.micromouse.dsl.ui.editor;

import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.ide.text.LineComments;
import org.micromouse.dsl.ide.text.Span;

/** Ctrl+/. */
public final class ToggleCommentHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    EditorRequest request = EditorRequest.of(event);
    if (request.mayChangeText()) {
      Span selection = new Span(request.caret(), request.viewer().getSelectedRange().y);
      List<Edit> edits = LineComments.toggle(request.snapshot().source(), selection);
      Edits.apply(edits, request.snapshot(), request.viewer().getDocument());
    }
    return null;
  }
}
