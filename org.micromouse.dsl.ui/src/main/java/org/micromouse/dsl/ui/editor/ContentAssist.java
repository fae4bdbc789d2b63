package org.micromouse.dsl.ui.editor;

import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.completion.Completion;

/** Completion. The Generic Editor asks off the UI thread. */
public final class ContentAssist implements IContentAssistProcessor {
  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    Snapshot snapshot = LiveFile.snapshotOf(viewer.getDocument());
    Completion completion = Completion.at(snapshot, Math.min(offset, snapshot.text().length()));
    boolean isUnasked = AssistSessions.isUnasked(viewer);
    // Eclipse shows a late list as it is, though more letters have come meanwhile.
    int caret = AssistSessions.typedUpTo(viewer).orElse(offset);
    return completion.proposals().stream()
        .map(proposal -> new ProposalAdapter(proposal, completion, isUnasked))
        .filter(insertion -> insertion.validate(viewer.getDocument(), caret, null))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public IContextInformation @Nullable [] computeContextInformation(
      ITextViewer viewer, int offset) {
    return null;
  }

  @Override
  public char @Nullable [] getCompletionProposalAutoActivationCharacters() {
    return null;
  }

  @Override
  public char @Nullable [] getContextInformationAutoActivationCharacters() {
    return null;
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }

  @Override
  public @Nullable IContextInformationValidator getContextInformationValidator() {
    return null;
  }
}
