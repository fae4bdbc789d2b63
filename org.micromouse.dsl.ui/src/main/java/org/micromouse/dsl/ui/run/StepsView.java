package org.micromouse.dsl.ui.run;

import com.google.common.base.Ascii;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;
import org.micromouse.dsl.replay.Decision;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.replay.WatchedValue;
import org.micromouse.dsl.ui.Column;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.SortableTable;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.grid.Ways;

/**
 * Lists every step of the run that is being watched, beside the values at the one that is shown.
 */
public final class StepsView extends ViewPart {
  public static final String ID = Plugin.ID + ".steps";

  /** A longer one would push the numbers out of sight. */
  private static final int LONGEST_NAME = 16;

  private SortableTable<Integer> steps;
  private SortableTable<List<WatchedValue>> values;
  private Optional<DisplayedRun> run = Optional.empty();
  private int shownStep = -1;

  static Optional<StepsView> in(IWorkbenchPage page) {
    return Optional.ofNullable(page.findViewReference(ID))
        .map(view -> (StepsView) view.getView(false));
  }

  @Override
  public void createPartControl(Composite parent) {
    SashForm both = new SashForm(parent, SWT.HORIZONTAL);
    steps = new SortableTable<>(both, getViewSite());
    values = new SortableTable<>(both, getViewSite());
    steps.onSelect(
        step -> StepFollowers.leaderIn(getSite().getPage()).ifPresent(leader -> leader.goTo(step)));
    StepFollowers.leaderIn(getSite().getPage()).ifPresent(leader -> leader.tell(this));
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
      values.clear();
      next.ifPresentOrElse(this::list, steps::clear);
    }
    if (step != shownStep && next.isPresent()) {
      shownStep = step;
      steps.select(step);
      list(next.get().frame(step));
    }
  }

  /** A row for each name. Only the offered ways have a column, so that all fit. */
  private void list(Frame frame) {
    List<Column<List<WatchedValue>>> columns = new ArrayList<>();
    columns.add(
        Column.words(
            frame.decision().isPresent() ? "Value" : "No rule is asked at this step",
            row -> Ascii.truncate(row.get(0).watch().name(), LONGEST_NAME, "…")));
    frame
        .decision()
        .ifPresent(
            decision -> {
              columns.add(column(frame, "here", Ways.NONE));
              Ways.sides(decision.offered())
                  .forEach(way -> columns.add(column(frame, way.word(), way.bit())));
            });
    List<WatchedValue> all = frame.decision().map(Decision::values).orElse(List.of());
    values.show(
        columns,
        Multimaps.index(all, value -> value.watch().name()).asMap().values().stream()
            .map(List::copyOf)
            .toList());
  }

  private static Column<List<WatchedValue>> column(Frame frame, String title, int way) {
    Function<List<WatchedValue>, String> text =
        row ->
            row.stream()
                .filter(value -> value.way() == way)
                .map(value -> value.textIn(frame))
                .findFirst()
                .orElse("");
    return new Column<>(title, true, text, Comparator.comparing(text), row -> false);
  }

  private void list(DisplayedRun shown) {
    steps.show(
        List.of(
            Column.figures("Step", 0, step -> OptionalDouble.of(step + 1)),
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
