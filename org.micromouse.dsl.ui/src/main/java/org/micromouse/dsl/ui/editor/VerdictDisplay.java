package org.micromouse.dsl.ui.editor;

import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.JFaceTextUtil;
import org.eclipse.jface.text.Region;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Rectangle;
import org.micromouse.dsl.checks.proofs.Prover;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.VerdictLabel;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.dsl.ui.run.MazeView;

/** Shows a verdict of an editor's file: its maze in the maze view, or else its reason. */
record VerdictDisplay(ITextViewer viewer) {
  private static final int LONGER = 20;

  void show(Verdict verdict) {
    if (verdict.maze().isPresent()) {
      MazeView.playFailure(verdict.origin().file(), verdict.maze().get(), verdict.reason());
      return;
    }
    HoverContent reason = HoverContent.forHover().prose(VerdictLabel.explanation(verdict));
    if (verdict.answer() == Verdict.Answer.UNDECIDED) {
      reason.link("Search " + LONGER + " times as long", () -> searchLonger(verdict));
    }
    popUp(reason, verdict);
  }

  private void searchLonger(Verdict verdict) {
    Snapshot text = LiveFile.snapshotOf(viewer.getDocument());
    new LatestJob<Verdict>(
            "Searching for a maze that breaks " + verdict.strategy(),
            viewer.getTextWidget(),
            reason -> popUp(HoverContent.forHover().prose(reason), verdict))
        .start(
            monitor -> {
              Plan plan = CheckService.plan(text.analysis());
              StrategyPlan strategy =
                  plan.ownStrategies().stream()
                      .filter(it -> it.name().equals(verdict.strategy()))
                      .findFirst()
                      .orElseThrow(() -> new Refusal("This strategy is gone."));
              return new Prover(plan, strategy, LONGER, monitor::isCanceled)
                  .verdict(verdict.claim());
            },
            this::show);
  }

  /** Below the strategy's first line, so that the verdict stays in sight. */
  private void popUp(HoverContent content, Verdict verdict) {
    StyledText text = viewer.getTextWidget();
    int offset = Math.min(verdict.origin().offset(), viewer.getDocument().getLength());
    Rectangle line = JFaceTextUtil.computeArea(new Region(offset, 0), viewer);
    HoverControl.open(text.getShell(), content, text.toDisplay(0, line.y + line.height));
  }
}
