package org.micromouse.dsl.ui.editor;

import java.util.List;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.viewers.IPostSelectionProvider;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.ui.editor.LiveFile.Findings;

/** The outline of an editor. It follows the caret, and a click on an entry moves the caret. */
final class OutlinePage extends ContentOutlinePage {
  private final ITextEditor editor;
  private final OutlineTree tree = new OutlineTree();
  private boolean isFollowingCaret;

  OutlinePage(ITextEditor editor) {
    this.editor = editor;
  }

  @Override
  protected int getTreeStyle() {
    return SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL;
  }

  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    TreeViewer viewer = getTreeViewer();
    viewer.setUseHashlookup(true);
    viewer.setContentProvider(tree);
    viewer.setLabelProvider(LabelProvider.createTextImageProvider(tree::label, tree::icon));
    viewer.setInput(OutlineTree.ROOT);
    viewer.addDoubleClickListener(event -> editor.getSite().getPage().activate(editor));

    FindingsSubscription watch =
        new FindingsSubscription(editor.getAdapter(ITextViewer.class), this::show);
    IPostSelectionProvider caret = (IPostSelectionProvider) editor.getSelectionProvider();
    ISelectionChangedListener follower = event -> followCaret();
    watch.start();
    caret.addPostSelectionChangedListener(follower);
    viewer
        .getControl()
        .addDisposeListener(
            event -> {
              watch.stop();
              caret.removePostSelectionChangedListener(follower);
            });
  }

  @Override
  public void selectionChanged(SelectionChangedEvent event) {
    super.selectionChanged(event);
    Object node = event.getStructuredSelection().getFirstElement();
    if (node != null && !isFollowingCaret) {
      Span name = tree.entry(node).name();
      editor.selectAndReveal(name.offset(), name.length());
    }
  }

  private void show(Findings findings) {
    if (tree.replace(findings.outline())) {
      quietly(() -> getTreeViewer().refresh());
    }
    followCaret();
  }

  private void followCaret() {
    ISelectionProvider text = editor.getSelectionProvider();
    if (text != null && text.getSelection() instanceof ITextSelection caret) {
      List<Object> nodes = tree.at(caret.getOffset(), getTreeViewer()::getExpandedState);
      quietly(() -> getTreeViewer().setSelection(new StructuredSelection(nodes), true));
    }
  }

  private void quietly(Runnable change) {
    isFollowingCaret = true;
    try {
      change.run();
    } finally {
      isFollowingCaret = false;
    }
  }
}
