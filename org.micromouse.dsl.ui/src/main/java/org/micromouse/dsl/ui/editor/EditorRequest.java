package org.micromouse.dsl.ui.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Resources;
import org.micromouse.dsl.ui.Widgets;

/** A command given in an editor, with the text and caret of that moment. */
record EditorRequest(ITextEditor editor, ITextViewer viewer, Snapshot snapshot, int caret) {
  EditorRequest(ITextEditor editor) {
    this(editor, editor.getAdapter(ITextViewer.class));
  }

  private EditorRequest(ITextEditor editor, ITextViewer viewer) {
    this(editor, viewer, LiveFile.snapshotOf(viewer.getDocument()), viewer.getSelectedRange().x);
  }

  static EditorRequest of(ExecutionEvent event) throws ExecutionException {
    return new EditorRequest((ITextEditor) HandlerUtil.getActiveEditorChecked(event));
  }

  /**
   * Works in a job and then uses the result on the UI thread. A refusal goes to the status line.
   */
  <T> void run(String name, LatestJob.Work<T> work, Consumer<T> onResult) {
    new LatestJob<T>(name, viewer.getTextWidget(), this::refuse).start(work, onResult);
  }

  /** False, after telling the user, if the file is read-only. */
  boolean mayChangeText() {
    return ((ITextEditorExtension2) editor).validateEditorInputState() && viewer.isEditable();
  }

  /** Every strategy file of the workspace. */
  static List<Path> strategyFiles() {
    try {
      return Resources.filesIn(ResourcesPlugin.getWorkspace().getRoot(), Frontend::isStrategyName)
          .stream()
          .map(Locations::of)
          .toList();
    } catch (CoreException problem) {
      throw new IllegalStateException(problem);
    }
  }

  void refuse(String reason) {
    editor.getAdapter(IEditorStatusLine.class).setMessage(true, Widgets.plain(reason), null);
  }
}
