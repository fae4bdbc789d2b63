package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.FailingMaze;
import org.micromouse.dsl.ui.FileSaver;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.WorkbenchEvents;
import org.micromouse.dsl.ui.drawing.MazeCanvas;
import org.micromouse.dsl.ui.drawing.PictureFile;
import org.micromouse.dsl.ui.run.Breakpoints.Breakpoint;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;

/** Runs the strategy of the editor in front, again at each save, and plays the run back. */
public final class MazeView extends ViewPart {
  public static final String ID = Plugin.ID + ".maze";

  private static final int PATIENCE_MILLIS = 1000;

  /** Where in a new run the view begins. */
  private enum StartAt {
    END,
    SAME_STEP,
    PLAY
  }

  private final Set<Layer> layers = Layer.remembered();
  private final Set<Cell> stopCells = new HashSet<>();
  private RunChooser chooser;
  private MazeCanvas canvas;
  private Legend legend;
  private Playback playback;
  private PlaybackControls controls;
  private StepExplanation explanation;
  private StepFollowers followers;
  private LatestJob<RunResponse> job;
  private @Nullable RunRequest request;
  private @Nullable DisplayedRun run;
  private Set<Path> watched = Set.of();
  private int explainedStep = -1;

  /** The view, if it is open. */
  public static Optional<MazeView> in(IWorkbenchPage page) {
    return Optional.ofNullable(page.findViewReference(ID))
        .map(view -> (MazeView) view.getView(false));
  }

  /** The editor's strategy file or, behind another kind of editor, the one that this view runs. */
  public static Optional<Path> strategyInUse(IWorkbenchPage page) {
    return Locations.strategyIn(page.getActiveEditor())
        .or(
            () ->
                in(page)
                    .map(view -> view.request)
                    .map(RunRequest::file)
                    .filter(file -> !Locations.editorsOf(page, file).isEmpty()));
  }

  /** The strategy file that a command was chosen for, or else the one in use. */
  public static Optional<Path> strategyFor(ExecutionEvent event) {
    return Locations.chosenBy(event)
        .filter(Locations::isStrategy)
        .or(() -> strategyInUse(HandlerUtil.getActiveWorkbenchWindow(event).getActivePage()));
  }

  /** Runs a file on the maze that was last chosen, and plays the run from its start. */
  public static void play(Path file) {
    MazeView view = Widgets.showView(ID, MazeView.class);
    view.start(view.requestFor(file), StartAt.PLAY);
  }

  /** Plays the view's current run from its start. */
  static void playAgain() {
    Widgets.showView(ID, MazeView.class).change(last -> last, StartAt.PLAY);
  }

  /** Shows how a strategy's run on a maze ends. */
  public static void show(Path file, String strategy, MazeChoice maze) {
    Widgets.showView(ID, MazeView.class)
        .start(RunRequest.of(file, strategy, Optional.of(maze)), StartAt.END);
  }

  /** Shows the step at which a strategy fails. */
  public static void showFailure(Path file, FailingMaze failure) {
    show(
        file,
        failure.strategy(),
        new MazeChoice.Given("failing maze", failure.maze(), "", failure.switches()));
  }

  /** Plays the run that breaks a claim, under the sentence that says how. */
  public static void playFailure(Path file, FailingMaze failure, String reason) {
    MazeChoice maze =
        new MazeChoice.Given(
            "failing maze", failure.maze(), Widgets.plain(reason), failure.switches());
    Widgets.showView(ID, MazeView.class)
        .start(RunRequest.of(file, failure.strategy(), Optional.of(maze)), StartAt.PLAY);
  }

  /** Plays the view's current strategy on another maze. */
  public static void playOn(MazeChoice maze) {
    Widgets.showView(ID, MazeView.class).change(last -> last.withMaze(maze), StartAt.PLAY);
  }

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.swtDefaults().spacing(0, 3).applyTo(parent);
    chooser =
        new RunChooser(
            parent,
            name -> change(last -> last.withStrategy(name), StartAt.END),
            maze -> change(last -> last.withMaze(maze).withoutNote(), StartAt.END),
            this::update);
    MazeAndControls area = new MazeAndControls(parent);
    canvas = area.canvas();
    legend = new Legend(area.panel());
    playback = new Playback(parent, this::update);
    controls =
        new PlaybackControls(
            area.panel(),
            playback,
            Widgets.action("To the next fork", "next-fork", this::toNextFork));
    explanation = new StepExplanation(area.panel());
    followers = new StepFollowers(this, parent, playback);
    job = new LatestJob<>("Running the strategy", parent, this::showMessage);

    canvas.show("Open a strategy file to watch it run.");
    canvas.addListener(SWT.MouseDown, event -> canvas.cellAt(event).ifPresent(this::toggleStop));
    canvas.addListener(SWT.KeyDown, controls::handleKey);
    canvas.addListener(
        SWT.KeyDown,
        key -> {
          if (key.keyCode == SWT.ARROW_DOWN) {
            toNextFork();
          }
        });

    fillToolBar(getViewSite().getActionBars().getToolBarManager());

    WorkbenchEvents.onStrategyEditor(getSite().getPage(), parent, this::follow);
    WorkbenchEvents.onChange(getSite().getPage(), parent, this::runAgainIfOutdated);
    WorkbenchEvents.onSelection(
        getSite().getPage(),
        parent,
        (part, selection) -> FailureResolutions.showIfSelected(selection));
  }

  @Override
  public void setFocus() {
    canvas.setFocus();
  }

  /** Follows an unsaved maze into the file that its editor has saved it as. */
  public void savedAs(Path old, Path file) {
    if (request != null
        && request.maze().orElse(null) instanceof MazeChoice.Unsaved unsaved
        && unsaved.file().equals(old)) {
      start(request.withMaze(new MazeChoice.Saved(file)), StartAt.END);
    }
  }

  /** Breakpoints are placed in the text as it is now, so a run must be of that text too. */
  void runAgain() {
    change(last -> last, playback.isAtEnd() ? StartAt.END : StartAt.SAME_STEP);
  }

  /** The name of the strategy that is chosen, if it is one of this file's. */
  Optional<String> strategyOf(Path file) {
    return Optional.ofNullable(request)
        .filter(last -> last.file().equals(file))
        .map(RunRequest::strategy)
        .filter(name -> !name.isEmpty());
  }

  private void fillToolBar(IToolBarManager bar) {
    Stream.of(Layer.values()).forEach(layer -> bar.add(layer.toggle(layers, this::update)));
    bar.add(new Separator());
    bar.add(
        Widgets.action(
            "List the steps and values",
            "steps",
            () -> Widgets.showView(StepsView.ID, StepsView.class)));
    bar.add(Widgets.action("Export a picture", "picture", this::exportPicture));
    bar.add(Widgets.action("Save this maze", "save", this::saveMaze));
  }

  /** Runs the file of a newly active editor, unless it is an import or the library. */
  private void follow(Path file) {
    if (!watched.contains(file) && !file.startsWith(Plugin.libraryFolder())) {
      start(requestFor(file), StartAt.END);
    }
  }

  private RunRequest requestFor(Path file) {
    return request == null
        ? new RunRequest(file, "", Optional.empty(), MazeChoice.remembered())
        : request.withFile(file).withoutNote();
  }

  private void runAgainIfOutdated(Set<Path> changed) {
    Optional<Path> mazes =
        Optional.ofNullable(request).flatMap(last -> MazeChoice.folderFor(last.file()));
    if (changed.stream()
        .anyMatch(file -> watched.contains(file) || mazes.filter(file::startsWith).isPresent())) {
      change(last -> last.afterSave(changed), playback.isAtEnd() ? StartAt.END : StartAt.SAME_STEP);
    }
  }

  private void change(UnaryOperator<RunRequest> edit, StartAt startAt) {
    if (request != null) {
      start(edit.apply(request.withoutNote()), startAt);
    }
  }

  private void start(RunRequest wanted, StartAt startAt) {
    if (request == null || !request.file().equals(wanted.file())) {
      watched = Set.of(wanted.file());
    }
    request = wanted;
    int step = startAt == StartAt.SAME_STEP ? playback.step() : Integer.MAX_VALUE;
    job.start(
        monitor -> RunResponse.of(wanted, monitor), response -> present(response, step, startAt));
    // The old run could be mistaken for the new one, but clearing it at once would flicker.
    job.ifUnfinishedAfter(
        run == null ? 0 : PATIENCE_MILLIS,
        () -> showMessage("Running " + wanted.file().getFileName() + "..."));
  }

  private void present(RunResponse response, int step, StartAt startAt) {
    request = response.request();
    watched = response.files();
    chooser.show(response);
    if (response.run().isEmpty()) {
      showMessage(response.refusal());
      return;
    }
    DisplayedRun shown = response.run().get();
    List<Breakpoint> breakpoints = Breakpoints.all();
    Layout size = shown.maze().layout();
    run = shown;
    response.request().maze().ifPresent(MazeChoice::remember);
    stopCells.removeIf(cell -> !size.contains(cell.x(), cell.y()));
    legend.describe(List.of(shown));
    controls.showRuns(shown.runs());
    explainedStep = -1;
    playback.load(
        shown.lastStep(),
        at -> shown.frame(at).cells(),
        at -> isStop(shown, at, breakpoints),
        step);
    if (startAt == StartAt.PLAY) {
      playback.playOrPause();
    }
  }

  /** A straight of several cells is one step, which stops for any cell that it passes. */
  private boolean isStop(DisplayedRun shown, int step, List<Breakpoint> breakpoints) {
    List<Cell> passed = shown.frame(step).path();
    return !Collections.disjoint(stopCells, passed.subList(0, Math.max(1, passed.size() - 1)))
        || breakpoints.stream()
            .anyMatch(it -> shown.placesPassedAt(step).stream().anyMatch(it::covers));
  }

  private void toggleStop(Cell cell) {
    if (!stopCells.remove(cell)) {
      stopCells.add(cell);
    }
    update();
  }

  private void toNextFork() {
    DisplayedRun shown = run;
    if (shown != null) {
      playback.skipTo(step -> shown.frame(step).isFork());
    }
  }

  private void showMessage(String message) {
    run = null;
    playback.clear();
    controls.showRuns(List.of());
    canvas.show(message);
    explanation.clear();
  }

  private void update() {
    controls.update();
    followers.show(Optional.ofNullable(run));
    if (run == null) {
      return;
    }
    int step = playback.step();
    RunPicture picture = picture(run);
    canvas.show(run.maze().layout(), picture::draw);
    canvas.describeCells(picture::describe);
    if (step != explainedStep) {
      explainedStep = step;
      chooser.showContourInUse(run.contoursInUse().get(step));
      explanation.show(run, step);
    }
  }

  private RunPicture picture(DisplayedRun shown) {
    return new RunPicture(
        shown, playback.step(), playback.cellsIntoStep(), layers, chooser.contour(), stopCells);
  }

  private void exportPicture() {
    if (request != null && run != null) {
      PictureFile.saveAs(
          getSite().getShell(), request.file(), run.maze().layout(), picture(run)::draw);
    }
  }

  private void saveMaze() {
    if (request != null && run != null) {
      Path near =
          MazeChoice.folderFor(request.file())
              .orElse(request.file().resolveSibling(MazeChoice.FOLDER));
      FileSaver.saveAs(getSite().getShell(), run.maze(), near.resolve("maze"))
          .map(file -> new MazeChoice.Saved(Locations.of(file)))
          .ifPresent(saved -> change(last -> last.withMaze(saved), StartAt.SAME_STEP));
    }
  }
}
