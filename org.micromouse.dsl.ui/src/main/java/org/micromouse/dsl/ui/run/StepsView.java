package org.micromouse.dsl.ui.run;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;
import org.micromouse.dsl.ui.Column;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.SortableTable;
import org.micromouse.runtime.engine.Ending;

/** Lists every step of the run in the maze view, and follows the one that is shown. */
public final class StepsView extends ViewPart {
  public static final String ID = Plugin.ID + ".steps";

  private SortableTable<Integer> steps;
  private Optional<DisplayedRun> run = Optional.empty();
  private int shownStep = -1;

  static Optional<StepsView> in(IWorkbenchPage page) {
    return Optional.ofNullable(page.findViewReference(ID))
        .map(view -> (StepsView) view.getView(false));
  }

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.fillDefaults().applyTo(parent);
    steps = new SortableTable<>(parent, getViewSite());
    steps.onSelect(step -> MazeView.in(getSite().getPage()).ifPresent(view -> view.goTo(step)));
    MazeView.in(getSite().getPage()).ifPresent(view -> view.tell(this));
  }

  @Override
  public void setFocus() {
    steps.setFocus();
  }

  // Runs are large, and a new one is always a new object.
  @SuppressWarnings("ReferenceEquality")
  void show(Optional<DisplayedRun> next, int step) {
    if (next.orElse(null) != run.orElse(null)) {
      run = next;
      shownStep = -1;
      next.ifPresentOrElse(this::list, steps::clear);
    }
    if (step != shownStep && next.isPresent()) {
      shownStep = step;
      steps.select(step);
    }
  }

  private void list(DisplayedRun shown) {
    steps.show(
        List.of(
            Column.figures("Step", 0, step -> OptionalDouble.of(step)),
            Column.words("Cell", step -> shown.frame(step).cell().toString()),
            Column.<Integer>words("Move", step -> shown.frame(step).explanation())
                .faultyIf(
                    step ->
                        shown
                            .frame(step)
                            .ending()
                            .filter(ending -> ending != Ending.DONE)
                            .isPresent())),
        IntStream.rangeClosed(0, shown.lastStep()).boxed().toList());
  }
}
