package org.micromouse.dsl.ui.editor;

import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.ui.editor.LiveFile.Findings;

/** Ctrl+1 in the editor. */
public final class QuickFixes implements IQuickAssistProcessor {
  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    IDocument document = context.getSourceViewer().getDocument();
    Span selection = new Span(context.getOffset(), Math.max(0, context.getLength()));
    return LiveFile.findingsIn(document).stream()
        .map(Findings::snapshot)
        .flatMap(
            text ->
                text.problemsNear(selection).stream()
                    .flatMap(problem -> QuickFixProposal.all(problem, text, document).stream()))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public boolean canFix(Annotation annotation) {
    return annotation instanceof ProblemAnnotations.Problem problem && problem.isQuickFixable();
  }

  @Override
  public boolean canAssist(IQuickAssistInvocationContext context) {
    return false;
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }
}
