package org.micromouse.dsl.ui.table;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.compare.Comparison;
import org.micromouse.dsl.compare.Competitors;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.Measure;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.report.LeagueSummary;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.services.CompareService;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.ui.Browsing;
import org.micromouse.dsl.ui.Column;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.dsl.ui.SortableTable;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.run.MazeChoice;
import org.micromouse.dsl.ui.run.MazeView;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.MazeWarning;
import org.micromouse.runtime.maze.Placement;

/** Runs a file's strategies on every maze of a folder. Opening a row shows that run. */
public final class ResultsView extends StrategyView {
  public static final String ID = Plugin.ID + ".results";

  private static final int MOST_WARNINGS = 3;

  private SortableTable<ResultRow> grid;
  private @Nullable Path chosenFolder;

  @Override
  void createContents(Composite parent) {
    grid = new SortableTable<>(parent, getViewSite());
    grid.onOpen(this::open);
    getViewSite()
        .getActionBars()
        .getToolBarManager()
        .add(Widgets.action("Choose a folder of mazes", "folder", this::browse));
  }

  @Override
  public void setFocus() {
    grid.setFocus();
  }

  void useFolder(Path folder) {
    chosenFolder = folder;
    refresh();
  }

  @Override
  LatestJob.Work<Runnable> work(Path strategy, Set<Path> read) {
    Optional<Path> chosen = Optional.ofNullable(chosenFolder);
    say("Running " + strategy.getFileName() + "...");
    return monitor -> {
      Path folder =
          chosen
              .filter(Files::isDirectory)
              .or(() -> MazeChoice.folderFor(strategy))
              .orElseThrow(() -> new Refusal("Choose a folder of mazes with the button above."));
      read.add(folder);
      Comparison comparison =
          compare(OpenBuffers.analyse(strategy, Depth.EXACT, read, monitor), folder, monitor);
      List<ResultRow> rows = ResultRow.of(comparison, folder);
      List<String> lines = new ArrayList<>(comparison.passedOverNotes());
      lines.add(
          0,
          LeagueSummary.of(
              new League(comparison, Measure.SEARCH_MOVES), folder.getFileName() + "/"));
      comparison.warnings().stream()
          .limit(MOST_WARNINGS)
          .map(MazeWarning::message)
          .forEach(lines::add);
      if (comparison.warnings().size() > MOST_WARNINGS) {
        lines.add(
            "And "
                + Wording.count(comparison.warnings().size() - MOST_WARNINGS, "more warning")
                + "; the maze editor shows those of a maze.");
      }
      String summary = String.join("\n", lines);
      return () -> {
        say(summary);
        grid.show(columns(comparison, rows), rows);
      };
    };
  }

  @Override
  void clear() {
    grid.clear();
  }

  private static List<Column<ResultRow>> columns(Comparison comparison, List<ResultRow> rows) {
    List<Column<ResultRow>> columns = new ArrayList<>();
    columns.add(Column.words("Maze", ResultRow::mazeName));
    if (comparison.competitors().all().size() > 1) {
      columns.add(Column.words("Strategy", ResultRow::strategy));
    }
    columns.add(Column.words("Outcome", ResultRow::outcome).faultyIf(row -> !row.isSolved()));
    columns.add(Column.figures("Search", 0, row -> row.value(Measure.SEARCH_MOVES)));
    columns.add(Column.figures("Sprint", 0, row -> row.value(Measure.SPRINT_MOVES)));
    columns.add(
        Column.figures("Shortest", 0, row -> row.shortest().stream().asDoubleStream().findAny()));
    columns.add(Column.figures("Search s", 1, row -> row.value(Measure.SEARCH_SECONDS)));
    columns.add(Column.figures("Sprint s", 2, row -> row.value(Measure.SPRINT_SECONDS)));
    // A sentence anywhere else would push the numbers out of sight.
    if (!rows.stream().allMatch(ResultRow::isSolved)) {
      columns.add(Column.words("Reason", ResultRow::reason));
    }
    return columns;
  }

  private static Comparison compare(Analysis source, Path folder, IProgressMonitor monitor)
      throws ServiceException, MazeFormatException {
    Competitors competitors = CompareService.load(source, RobotChoice.AS_WRITTEN);
    List<MazeSource> mazes = MazeSource.list(folder, Placement.NONE);
    monitor.beginTask("Running on " + folder.getFileName(), mazes.size());
    // One core is left to the editor.
    int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    return CompareService.run(
        competitors, mazes, threads, (done, total) -> monitor.worked(1), monitor::isCanceled);
  }

  private void open(ResultRow row) {
    file()
        .ifPresent(
            strategy -> MazeView.show(strategy, row.strategy(), new MazeChoice.Saved(row.maze())));
  }

  private void browse() {
    Browsing.forFolder(
            getSite().getShell(),
            "Choose a Folder of Mazes",
            Optional.ofNullable(chosenFolder).or(this::file))
        .ifPresent(this::useFolder);
  }
}
