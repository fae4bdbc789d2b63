package org.micromouse.dsl.ui.league;

import com.google.common.collect.Streams;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.LeagueRow;
import org.micromouse.dsl.compare.MazeResults;
import org.micromouse.dsl.compare.Sweep;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.report.LeaguePage;
import org.micromouse.dsl.report.LeagueRecords;
import org.micromouse.dsl.report.LeagueTable;
import org.micromouse.dsl.ui.FileSaver;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.SortableTable;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.WorkbenchEvents;
import org.micromouse.dsl.ui.run.SideBySideView;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeWarning;

/** The league of {@code mouse compare}, with each strategy's verdicts. */
public final class LeagueView extends ViewPart {
  public static final String ID = Plugin.ID + ".league";

  private static final String HINT =
      "Double-click a strategy to watch it beside the first, or select two and press Enter.";
  private static final int MOST_LINES = 3;

  private LeagueForm form;
  private Label message;
  private SashForm results;
  private Composite tableArea;
  private SortableTable<LeagueLine> table;
  private Composite curves;
  private Label notes;
  private LatestJob<LeagueRequest.Result> job;
  private LeagueRequest.@Nullable Result result;
  private @Nullable League league;

  /** Compares what is selected, and gives the wide table the whole window. */
  static void compare(List<Path> selected) {
    LeagueView view = Widgets.showView(ID, LeagueView.class);
    IWorkbenchPage page = view.getSite().getPage();
    page.setPartState(page.getReference(view), IWorkbenchPage.STATE_MAXIMIZED);
    view.form.use(view.form.request().inputs().with(selected));
    view.start();
  }

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.swtDefaults().applyTo(parent);
    form = new LeagueForm(parent, this::start, this::cancel, this::rank);
    message = Widgets.paragraph(parent);
    results = new SashForm(parent, SWT.VERTICAL);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(results);
    tableArea = new Composite(results, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(tableArea);
    table = new SortableTable<>(tableArea, getViewSite());
    table.onOpen(this::open);
    table.onSelect(this::explain);
    curves = new Composite(results, SWT.NONE);
    curves.setLayout(new FillLayout());
    results.setWeights(3, 2);
    notes = Widgets.paragraph(parent);
    job = new LatestJob<>("Comparing strategies", parent, this::refuse);
    refuse("Choose a folder of strategies and one of mazes, and click Compare.");

    IToolBarManager bar = getViewSite().getActionBars().getToolBarManager();
    bar.add(
        Widgets.action(
            "Watch two strategies side by side",
            "side-by-side",
            () -> table.selection().stream().findFirst().ifPresent(this::open)));
    bar.add(Widgets.action("Copy the table", "copy", table::copy));
    bar.add(
        labelled(
            Widgets.action("HTML", "save", () -> export("html", LeaguePage::of)),
            "Export a web page with charts"));
    bar.add(
        labelled(
            Widgets.action("CSV", "save", () -> export("csv", LeagueRecords::csv)),
            "Export for a spreadsheet"));
    WorkbenchEvents.onChange(
        getSite().getPage(),
        parent,
        changed -> {
          if (league != null && changed.stream().anyMatch(form.request().inputs()::includes)) {
            Widgets.say(
                message,
                "Files have changed since this league was made. Click Compare to bring it up to date.");
          }
        });
  }

  @Override
  public void setFocus() {
    table.setFocus();
  }

  private void start() {
    LeagueRequest request = form.request();
    refuse("Comparing...");
    form.showProgress(0, 1);
    job.start(
        monitor ->
            request.run(
                (work, done, total) ->
                    job.report(
                        monitor,
                        () -> {
                          Widgets.say(
                              message, work + (done == 0 ? "..." : ": " + done + " of " + total));
                          form.showProgress(done, total);
                        }),
                monitor::isCanceled),
        found -> {
          result = found;
          form.showIdle();
          form.offerChoicesOf(found.comparison().competitors());
          rank();
        });
  }

  private void cancel() {
    job.cancel();
    refuse("Cancelled.");
  }

  private void refuse(String reason) {
    result = null;
    league = null;
    form.showIdle();
    table.show(List.of(), List.of());
    results.setMaximizedControl(tableArea);
    Widgets.say(message, reason);
    Widgets.say(notes, "");
  }

  /** Another measure needs no new runs. */
  private void rank() {
    if (result != null) {
      league = new League(result.comparison(), form.measure());
      table.show(LeagueLine.columns(league), LeagueLine.of(league, result.verdicts()));
      drawCurves(league);
      Widgets.say(message, HINT);
      Widgets.say(notes, notesOn(league));
    }
  }

  private void drawCurves(League shown) {
    Stream.of(curves.getChildren()).forEach(Control::dispose);
    for (Sweep sweep : shown.comparison().competitors().sweeps()) {
      if (!shown.curve(sweep.constant()).isEmpty()) {
        new SweepCurve(curves, shown, sweep.constant()).requestLayout();
      }
    }
    results.setMaximizedControl(curves.getChildren().length > 0 ? null : tableArea);
  }

  /** Without the sentences that name an option of the command line. */
  private static String notesOn(League league) {
    LeagueTable shared = new LeagueTable(league);
    Stream<String> problems =
        Stream.concat(
            league.comparison().unreadable().stream().map(MazeFormatException::getMessage),
            league.comparison().warnings().stream().map(MazeWarning::message));
    return Streams.concat(
            Stream.of(
                shared.scope(),
                "Solves and Shortest speak of every maze; Solved and Proved count these. Won, Lost and Gap are against the first."),
            shared.notes().stream()
                .map(note -> note.replaceAll("(?<=\\.)[^.]* --[a-z][^.]*\\.", "")),
            Stream.concat(firstLines(shared.tunings()), firstLines(problems.toList()))
                .map("\n"::concat))
        .collect(Collectors.joining(" "));
  }

  private static Stream<String> firstLines(List<String> lines) {
    int rest = lines.size() - MOST_LINES;
    return rest <= 1
        ? lines.stream()
        : Stream.concat(
            lines.stream().limit(MOST_LINES), Stream.of("And " + rest + " more like these."));
  }

  private void explain(LeagueLine line) {
    String failure =
        Stream.of(Claim.SOLVES, Claim.SHORTEST)
            .flatMap(claim -> line.verdict(claim).stream())
            .filter(it -> it.answer() != Verdict.Answer.PROVED)
            .findFirst()
            .map(it -> Widgets.plain(it.reason()))
            .orElse(HINT);
    Widgets.say(
        message,
        line.skipped()
            .map(
                it ->
                    it.name()
                        + ": "
                        + Widgets.plain(it.reason())
                        + ". Double-click it to open the file.")
            .orElse(failure));
  }

  private void open(LeagueLine line) {
    if (league == null || line.row().isEmpty()) {
      Locations.open(getSite().getPage(), line.file());
      return;
    }
    List<LeagueRow> pair =
        Stream.of(
                table.selection().stream().flatMap(it -> it.row().stream()).toList(),
                List.of(line.row().get()),
                league.rows())
            .flatMap(List::stream)
            .distinct()
            .limit(2)
            .toList();
    MazeResults maze = league.furthestApart(pair.get(0), pair.get(pair.size() - 1));
    LeagueTable words = new LeagueTable(league);
    String measure = league.measure().title();
    SideBySideView.play(
        pair.stream().map(LeagueRow::competitor).toList(),
        maze.file(),
        maze.file().getFileName()
            + (pair.size() < 2 ? " in " : ", where they differ most in ")
            + measure
            + ". "
            + pair.stream()
                .map(
                    row ->
                        row.competitor().name()
                            + ": "
                            + words.result(row, maze).replaceFirst(", best .*", "")
                            + ".")
                .collect(Collectors.joining(" ")));
  }

  private void export(String extension, Function<League, String> format) {
    if (league != null) {
      Path first = form.request().inputs().strategies().get(0);
      Path name =
          Files.isDirectory(first) ? first.resolve("league") : first.resolveSibling("league");
      FileSaver.export(
              getSite().getShell(),
              name,
              extension,
              "league",
              format.apply(league).getBytes(StandardCharsets.UTF_8))
          .ifPresent(file -> Widgets.say(message, "Saved " + file + "."));
    }
  }

  private static IContributionItem labelled(Action action, String tip) {
    action.setToolTipText(tip);
    ActionContributionItem item = new ActionContributionItem(action);
    item.setMode(ActionContributionItem.MODE_FORCE_TEXT);
    return item;
  }
}
