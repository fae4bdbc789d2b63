package org.micromouse.dsl.ui.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Composite;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.TestPlan;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.services.TestService;
import org.micromouse.dsl.testing.TestResult;
import org.micromouse.dsl.ui.Column;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.dsl.ui.SortableTable;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.builder.Markers;
import org.micromouse.dsl.ui.run.MazeView;

/** Runs a file's {@code test} blocks, and marks each failure in the file until the next run. */
public final class TestsView extends StrategyView {
  public static final String ID = Plugin.ID + ".tests";

  private record Row(TestPlan test, Optional<TestResult.Failure> failure) {}

  private final List<IMarker> markers = new ArrayList<>();
  private SortableTable<Row> grid;

  @Override
  void createContents(Composite parent) {
    grid = new SortableTable<>(parent, getViewSite());
    grid.onOpen(this::open);
    parent.addDisposeListener(event -> mark(List.of()));
  }

  @Override
  public void setFocus() {
    grid.setFocus();
  }

  /** The markers in the editor must stay up to date even while this view is hidden. */
  @Override
  boolean worksWhileHidden() {
    return true;
  }

  @Override
  LatestJob.Work<Runnable> work(Path strategy, Set<Path> read) {
    return monitor -> {
      Analysis analysis = CheckService.load(strategy, OpenBuffers.INSTANCE, monitor::isCanceled);
      read.addAll(TestService.inputs(analysis));
      List<TestResult> results = TestService.run(analysis, monitor::isCanceled);
      if (results.isEmpty()) {
        throw new Refusal(strategy.getFileName() + " has no test block.");
      }
      return () -> present(strategy, results);
    };
  }

  @Override
  void clear() {
    grid.clear();
    mark(List.of());
  }

  private void present(Path strategy, List<TestResult> results) {
    long passed = results.stream().filter(TestResult::passed).count();
    say(
        strategy.getFileName()
            + ": "
            + passed
            + " of "
            + Wording.count(results.size(), "test")
            + " passed."
            + TestService.warnings(results).stream()
                .map("\n"::concat)
                .collect(Collectors.joining()));
    List<Row> rows = new ArrayList<>();
    for (TestResult result : results) {
      if (result.passed()) {
        rows.add(new Row(result.test(), Optional.empty()));
      }
      result.failures().forEach(failure -> rows.add(new Row(result.test(), Optional.of(failure))));
    }
    grid.show(
        List.of(
            Column.words("Test", row -> row.test.title()),
            Column.<Row>words(
                    "Result",
                    row ->
                        row.failure
                            .map(TestResult.Failure::message)
                            .map(Widgets::plain)
                            .orElse("passed"))
                .faultyIf(row -> row.failure.isPresent())),
        rows);
    mark(results.stream().flatMap(result -> result.failures().stream()).toList());
  }

  /** Markers need no lock on the workspace, so this does not wait for a build. */
  private void mark(List<TestResult.Failure> failures) {
    try {
      for (IMarker marker : markers) {
        marker.delete();
      }
      markers.clear();
      Optional<IFile> source = file().flatMap(Locations::inWorkspace).filter(IFile::exists);
      if (source.isEmpty()) {
        return;
      }
      for (TestResult.Failure failure : failures) {
        IMarker marker =
            Markers.add(
                source.get(),
                Markers.TEST_FAILURE,
                IMarker.SEVERITY_ERROR,
                failure.origin(),
                failure.message());
        markers.add(marker);
        Markers.attach(marker, failure.run());
      }
    } catch (CoreException e) {
      Plugin.log().log(e.getStatus());
    }
  }

  private void open(Row row) {
    Origin origin = row.failure.map(TestResult.Failure::origin).orElse(row.test.origin());
    Locations.reveal(getSite().getPage(), origin);
    row.failure
        .flatMap(TestResult.Failure::run)
        .ifPresent(run -> MazeView.showFailure(row.test.origin().file(), run));
  }
}
