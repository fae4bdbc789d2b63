package org.micromouse.dsl.ui.editor;

import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.formatting.Formatter;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.WorkbenchEvents;

/**
 * Configures a Generic Editor for strategies. It is a reconciler because those are told when an
 * editor opens and closes; the checks themselves run in {@link LiveFile}, with no half-second
 * delay.
 */
public final class EditorSetup implements IReconciler {
  private static final String KEY_CONTEXT = Plugin.ID + ".editing";

  private @Nullable FindingsSubscription subscription;

  @Override
  public void install(ITextViewer viewer) {
    if (viewer instanceof ProjectionViewer projection) {
      subscription =
          new FindingsSubscription(
              viewer,
              findings -> {
                Folding.update(projection, findings);
                projection.updateCodeMinings();
              });
      subscription.start();
    }
    StyledText widget = viewer.getTextWidget();
    // The Generic Editor is still configuring the viewer, and would undo these.
    widget
        .getDisplay()
        .asyncExec(
            () -> {
              if (!widget.isDisposed()) {
                adjust(viewer);
              }
            });
  }

  @Override
  public void uninstall() {
    if (subscription != null) {
      subscription.stop();
    }
  }

  @Override
  public @Nullable IReconcilingStrategy getReconcilingStrategy(String contentType) {
    return null;
  }

  private static void adjust(ITextViewer viewer) {
    if (viewer instanceof SourceViewer source) {
      AssistSessions.watch(source);
    }
    String type = IDocument.DEFAULT_CONTENT_TYPE;
    viewer.setIndentPrefixes(new String[] {Formatter.INDENT, "\t", " ", ""}, type);
    // In place of the stack of generic hovers, which would show each problem twice.
    viewer.setTextHover(new StrategyHover(), type);
    for (IWorkbenchWindow window : PlatformUI.getWorkbench().getWorkbenchWindows()) {
      Locations.textEditors(window.getActivePage())
          .filter(editor -> viewer.equals(editor.getAdapter(ITextViewer.class)))
          .forEach(editor -> adjust(editor, viewer.getTextWidget()));
    }
  }

  private static void adjust(ITextEditor editor, StyledText widget) {
    editor.getSite().getService(IContextService.class).activateContext(KEY_CONTEXT);
    editor.setAction(ITextEditorActionConstants.RULER_CLICK, new RulerClick(editor));
    editor.setAction(
        ITextEditorActionConstants.RULER_DOUBLE_CLICK,
        Widgets.action(
            "Toggle Breakpoint", "breakpoint", () -> BreakpointHandler.toggleInRuler(editor)));
    EncodingGuard guard = new EncodingGuard(editor, widget);
    Locations.strategyIn(editor).ifPresent(guard::check);
    WorkbenchEvents.onChange(
        editor.getSite().getPage(),
        widget,
        files -> {
          files.forEach(LiveFile::changed);
          Locations.strategyIn(editor).filter(files::contains).ifPresent(guard::check);
        });
  }
}
