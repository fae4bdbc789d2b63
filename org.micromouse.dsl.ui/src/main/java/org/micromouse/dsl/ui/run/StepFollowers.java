package org.micromouse.dsl.ui.run;

import java.util.Optional;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.ui.WorkbenchEvents;

/**
 * Makes the Steps view and the editor's highlight follow a view's playback. Several views play
 * runs, so they follow the one that the user saw last.
 */
final class StepFollowers {
  private static final String LEADER = StepFollowers.class.getName();

  private final IViewPart view;
  private final IWorkbenchPage page;
  private final Playback playback;
  private final RuleHighlight highlight;
  private Optional<DisplayedRun> run = Optional.empty();
  private @Nullable Frame highlighted;

  StepFollowers(IViewPart view, Control owner, Playback playback) {
    this.view = view;
    this.page = view.getSite().getPage();
    this.playback = playback;
    highlight = new RuleHighlight(page);
    WorkbenchEvents.onVisible(view, owner, () -> show(run));
    Shell window = page.getWorkbenchWindow().getShell();
    owner.addDisposeListener(
        event -> {
          highlight.clear();
          if (equals(window.getData(LEADER))) {
            window.setData(LEADER, null);
          }
        });
  }

  static Optional<StepFollowers> leaderIn(IWorkbenchPage page) {
    return Optional.ofNullable(
        (StepFollowers) page.getWorkbenchWindow().getShell().getData(LEADER));
  }

  /** Call it whenever the run or its step may have changed. */
  void show(Optional<DisplayedRun> shown) {
    run = shown;
    Optional<StepFollowers> leader = leaderIn(page);
    if (!leader.equals(Optional.of(this))) {
      if (leader.isPresent() && (run.isEmpty() || !page.isPartVisible(view))) {
        return;
      }
      leader.ifPresent(StepFollowers::unmark);
      page.getWorkbenchWindow().getShell().setData(LEADER, this);
    }
    StepsView.in(page).ifPresent(this::tell);
    run.ifPresentOrElse(this::mark, this::unmark);
  }

  void tell(StepsView steps) {
    steps.show(run, playback.step());
  }

  void goTo(int step) {
    playback.goTo(step);
  }

  // Frames are large, and another step or run always has another object.
  @SuppressWarnings("ReferenceEquality")
  private void mark(DisplayedRun shown) {
    if (shown.frame(playback.step()) != highlighted) {
      highlighted = shown.frame(playback.step());
      highlight.show(shown, playback.step());
    }
    if (!playback.isPlaying()) {
      highlight.reveal();
    }
  }

  private void unmark() {
    highlighted = null;
    highlight.clear();
  }
}
