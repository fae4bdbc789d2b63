package org.micromouse.dsl.ui.editor;

import java.util.function.Consumer;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.editor.LiveFile.Findings;

/** Passes on the findings in whichever document a viewer shows. */
final class FindingsSubscription implements ITextInputListener {
  private final ITextViewer viewer;
  private final Consumer<Findings> listener;
  private Runnable stop = () -> {};

  FindingsSubscription(ITextViewer viewer, Consumer<Findings> listener) {
    this.viewer = viewer;
    this.listener = listener;
  }

  void start() {
    viewer.addTextInputListener(this);
    inputDocumentChanged(null, viewer.getDocument());
  }

  void stop() {
    viewer.removeTextInputListener(this);
    stop.run();
  }

  @Override
  public void inputDocumentAboutToBeChanged(@Nullable IDocument old, @Nullable IDocument next) {
    stop.run();
  }

  @Override
  public void inputDocumentChanged(@Nullable IDocument old, @Nullable IDocument next) {
    if (next != null) {
      stop = LiveFile.watch(next, listener);
    }
  }
}
