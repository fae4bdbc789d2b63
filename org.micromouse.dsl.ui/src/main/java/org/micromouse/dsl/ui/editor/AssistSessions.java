package org.micromouse.dsl.ui.editor;

import com.google.common.base.Strings;
import com.google.common.collect.MapMaker;
import java.util.Map;
import java.util.OptionalInt;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.ITextListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextEvent;
import org.eclipse.jface.text.contentassist.ContentAssistEvent;
import org.eclipse.jface.text.contentassist.ICompletionListener;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.source.SourceViewer;

/**
 * Knows what a completion processor is not told: whether the list opened by itself, and how far the
 * user has typed since.
 */
final class AssistSessions implements ICompletionListener, ITextListener {
  private static final Map<ITextViewer, AssistSessions> BY_VIEWER =
      new MapMaker().weakKeys().makeMap();

  private volatile boolean isUnasked;
  private volatile OptionalInt typedUpTo = OptionalInt.empty();

  private AssistSessions() {}

  static void watch(SourceViewer viewer) {
    AssistSessions sessions = new AssistSessions();
    BY_VIEWER.put(viewer, sessions);
    viewer.getContentAssistantFacade().addCompletionListener(sessions);
    viewer.addTextListener(sessions);
  }

  static boolean isUnasked(ITextViewer viewer) {
    AssistSessions sessions = BY_VIEWER.get(viewer);
    return sessions != null && sessions.isUnasked;
  }

  /** Empty if a list was asked for by key and nothing has been typed since. */
  static OptionalInt typedUpTo(ITextViewer viewer) {
    AssistSessions sessions = BY_VIEWER.get(viewer);
    return sessions == null ? OptionalInt.empty() : sessions.typedUpTo;
  }

  @Override
  public void textChanged(TextEvent event) {
    DocumentEvent edit = event.getDocumentEvent();
    if (edit != null) {
      typedUpTo = OptionalInt.of(edit.getOffset() + Strings.nullToEmpty(edit.getText()).length());
    }
  }

  @Override
  public void assistSessionStarted(ContentAssistEvent event) {
    if (!event.isAutoActivated) {
      typedUpTo = OptionalInt.empty();
    }
    isUnasked = event.isAutoActivated;
  }

  @Override
  public void assistSessionEnded(ContentAssistEvent event) {}

  @Override
  public void selectionChanged(ICompletionProposal proposal, boolean smartToggle) {}
}
