package org.micromouse.dsl.ui.editor;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension3;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension5;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.completion.Completion;
import org.micromouse.dsl.ide.completion.Proposal;
import org.micromouse.dsl.ide.completion.Snippet;
import org.micromouse.dsl.ide.text.Span;

/** One proposal in the list. A template's fields are then filled in one by one, with Tab. */
final class ProposalAdapter
    implements ICompletionProposal,
        ICompletionProposalExtension2,
        ICompletionProposalExtension3,
        ICompletionProposalExtension5,
        ICompletionProposalExtension6 {
  private final Proposal proposal;
  private final Completion completion;
  private final boolean isUnasked;
  private final int start;
  private @Nullable Point selection;

  ProposalAdapter(Proposal proposal, Completion completion, boolean isUnasked) {
    this.proposal = proposal;
    this.completion = completion;
    this.isUnasked = isUnasked;
    this.start = completion.typed().offset();
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
    IDocument document = viewer.getDocument();
    Snapshot text = LiveFile.snapshotOf(document);
    String newLine = TextUtilities.getDefaultLineDelimiter(document) + text.source().indent(start);
    Snippet snippet = proposal.expand(newLine);
    // A selected field of another template is replaced too.
    int end = offset + viewer.getSelectedRange().y;
    try {
      document.replace(start, end - start, snippet.text());
      selection = new Point(start + snippet.exit(), 0);
      if (!snippet.fields().isEmpty()) {
        link(snippet, viewer);
      }
    } catch (BadLocationException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private void link(Snippet snippet, ITextViewer viewer) throws BadLocationException {
    LinkedModeModel model = new LinkedModeModel();
    int order = 0;
    for (Span field : snippet.fields()) {
      LinkedPositionGroup group = new LinkedPositionGroup();
      group.addPosition(
          new LinkedPosition(
              viewer.getDocument(), start + field.offset(), field.length(), order++));
      model.addGroup(group);
    }
    model.forceInstall();
    LinkedModeUI mode = new EditorLinkedModeUI(model, viewer);
    mode.setExitPosition(viewer, start + snippet.exit(), 0, Integer.MAX_VALUE);
    mode.setCyclingMode(LinkedModeUI.CYCLE_NEVER);
    mode.enter();
    selection =
        new Point(mode.getSelectedRegion().getOffset(), mode.getSelectedRegion().getLength());
  }

  /** The list closes on a word that is typed out, so that Enter then begins a new line. */
  @Override
  public boolean validate(IDocument document, int offset, @Nullable DocumentEvent event) {
    String text = LiveFile.snapshotOf(document).text();
    if (offset < start || offset > text.length()) {
      return false;
    }
    String typed = text.substring(start, offset);
    boolean isTyping = isUnasked || event != null;
    return proposal.matches(typed) && !(isTyping && completion.isWhole(typed));
  }

  @Override
  public @Nullable Point getSelection(IDocument document) {
    return selection;
  }

  @Override
  public String getDisplayString() {
    return proposal.label();
  }

  @Override
  public StyledString getStyledDisplayString() {
    StyledString label = new StyledString(proposal.label());
    return label.append("  " + proposal.detail(), StyledString.QUALIFIER_STYLER);
  }

  @Override
  public Image getImage() {
    return EditorTheme.icon(
        switch (proposal.style()) {
          case KEYWORD -> proposal.isTemplate() ? "template" : "keyword";
          case STRING -> "import";
          default -> EditorTheme.lookOf(proposal.style()).word();
        });
  }

  @Override
  public @Nullable HoverContent getAdditionalProposalInfo(IProgressMonitor monitor) {
    HoverContent info = HoverContent.besideProposals().code(proposal.code()).prose(proposal.doc());
    return info.isEmpty() ? null : info;
  }

  @Override
  public String getAdditionalProposalInfo() {
    return proposal.doc();
  }

  @Override
  public IInformationControlCreator getInformationControlCreator() {
    return HoverControl.BESIDE_PROPOSALS;
  }

  @Override
  public CharSequence getPrefixCompletionText(IDocument document, int offset) {
    return proposal.label();
  }

  @Override
  public int getPrefixCompletionStart(IDocument document, int offset) {
    return start;
  }

  @Override
  public @Nullable IContextInformation getContextInformation() {
    return null;
  }

  @Override
  public void apply(IDocument document) {
    throw new UnsupportedOperationException("Eclipse uses the variant that has a viewer.");
  }

  @Override
  public void selected(ITextViewer viewer, boolean smartToggle) {}

  @Override
  public void unselected(ITextViewer viewer) {}
}
