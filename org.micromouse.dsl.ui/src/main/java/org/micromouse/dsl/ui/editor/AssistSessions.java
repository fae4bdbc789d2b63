package org.micromouse.dsl.ui.editor;

import com.google.common.collect.MapMaker;
import java.util.Map;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ContentAssistEvent;
import org.eclipse.jface.text.contentassist.ICompletionListener;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.source.SourceViewer;

/** Knows whether a viewer's completion list opened by itself, which a processor is not told. */
final class AssistSessions implements ICompletionListener {
  private static final Map<ITextViewer, AssistSessions> BY_VIEWER =
      new MapMaker().weakKeys().makeMap();

  private volatile boolean isUnasked;

  private AssistSessions() {}

  static void watch(SourceViewer viewer) {
    AssistSessions sessions = new AssistSessions();
    BY_VIEWER.put(viewer, sessions);
    viewer.getContentAssistantFacade().addCompletionListener(sessions);
  }

  static boolean isUnasked(ITextViewer viewer) {
    AssistSessions sessions = BY_VIEWER.get(viewer);
    return sessions != null && sessions.isUnasked;
  }

  @Override
  public void assistSessionStarted(ContentAssistEvent event) {
    isUnasked = event.isAutoActivated;
  }

  @Override
  public void assistSessionEnded(ContentAssistEvent event) {}

  @Override
  public void selectionChanged(ICompletionProposal proposal, boolean smartToggle) {}
}
