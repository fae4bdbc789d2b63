package org.micromouse.dsl.ui.editor;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.run.MazeView;

/** An entry in the list of quick fixes: an edit, or showing the failing maze. */
record QuickFixProposal(String title, Runnable action) implements ICompletionProposal {
  static boolean existsFor(Diagnostic problem) {
    return !problem.fixes().isEmpty() || problem.failingMaze().isPresent();
  }

  static List<QuickFixProposal> all(Diagnostic problem, Snapshot snapshot, IDocument document) {
    List<QuickFixProposal> fixes = new ArrayList<>();
    for (Fix fix : problem.fixes()) {
      fixes.add(
          new QuickFixProposal(fix.title(), () -> Edits.apply(fix.edits(), snapshot, document)));
    }
    problem
        .failingMaze()
        .map(
            maze ->
                new QuickFixProposal(
                    "Show the failing maze", () -> MazeView.showFailure(snapshot.file(), maze)))
        .ifPresent(fixes::add);
    return fixes;
  }

  @Override
  public void apply(IDocument document) {
    action.run();
  }

  @Override
  public String getDisplayString() {
    return Widgets.plain(title);
  }

  @Override
  public Image getImage() {
    return EditorTheme.icon("fix");
  }

  @Override
  public @Nullable Point getSelection(IDocument document) {
    return null;
  }

  @Override
  public @Nullable String getAdditionalProposalInfo() {
    return null;
  }

  @Override
  public @Nullable IContextInformation getContextInformation() {
    return null;
  }
}
