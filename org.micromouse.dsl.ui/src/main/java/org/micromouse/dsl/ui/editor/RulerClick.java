package org.micromouse.dsl.ui.editor;

import org.eclipse.jface.action.Action;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.ui.texteditor.ITextEditor;

/** A click on a light bulb in the ruler lists the fixes for that line. */
final class RulerClick extends Action {
  private final ITextEditor editor;

  RulerClick(ITextEditor editor) {
    this.editor = editor;
  }

  @Override
  public void run() {
    ITextViewer viewer = editor.getAdapter(ITextViewer.class);
    int line = editor.getAdapter(IVerticalRulerInfo.class).getLineOfLastMouseButtonActivity() + 1;
    LiveFile.findingsIn(viewer.getDocument()).stream()
        .flatMap(findings -> findings.snapshot().problems().stream())
        .filter(problem -> problem.origin().line() == line && QuickFixProposal.existsFor(problem))
        .findFirst()
        .ifPresent(
            problem -> {
              editor.selectAndReveal(problem.origin().offset(), 0);
              viewer.getTextOperationTarget().doOperation(ISourceViewer.QUICK_ASSIST);
            });
  }
}
