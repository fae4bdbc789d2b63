package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.FailingMaze;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.MazeSaver;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.WorkbenchEvents;
import org.micromouse.dsl.ui.drawing.MazeCanvas;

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

  private final Set<Layer> layers = EnumSet.allOf(Layer.class);
  private RunChooser chooser;
  private MazeCanvas canvas;
  private Playback playback;
  private PlaybackControls controls;
  private StepExplanation explanation;
  private RuleHighlight highlight;
  private LatestJob<RunResponse> job;
  private @Nullable RunRequest request;
  private Set<Path> watched = Set.of();
  private int explainedStep = -1;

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
    show(file, failure.strategy(), new MazeChoice.Given("failing maze", failure.maze(), ""));
  }

  /** Plays the run that breaks a claim, under the sentence that says how. */
  public static void playFailure(Path file, FailingMaze failure, String reason) {
    MazeChoice maze = new MazeChoice.Given("failing maze", failure.maze(), Widgets.plain(reason));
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
            maze -> change(last -> last.withMaze(maze), StartAt.END),
            this::update);
    MazeAndControls area = new MazeAndControls(parent);
    canvas = area.canvas();
    new Legend(area.panel());
    playback = new Playback(parent, this::update);
    controls = new PlaybackControls(area.panel(), playback);
    explanation = new StepExplanation(area.panel());
    highlight = new RuleHighlight(getSite().getPage());
    job = new LatestJob<>("Running the strategy", parent, this::showMessage);

    canvas.show("Open a strategy file to watch it run.");
    canvas.addListener(
        SWT.MouseDown, event -> canvas.cellAt(event).ifPresent(playback::toggleStop));
    canvas.addListener(SWT.KeyDown, controls::handleKey);
    parent.addDisposeListener(event -> highlight.clear());
    IToolBarManager bar = getViewSite().getActionBars().getToolBarManager();
    layers.forEach(layer -> bar.add(layer.toggle(layers, this::update)));
    bar.add(Widgets.action("Save this maze", "save", this::saveMaze));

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

  /** Runs the file of a newly active editor, unless it is an import or the library. */
  private void follow(Path file) {
    if (!watched.contains(file) && !file.startsWith(Plugin.libraryFolder())) {
      start(requestFor(file), StartAt.END);
    }
  }

  private RunRequest requestFor(Path file) {
    return request == null ? RunRequest.of(file, "", Optional.empty()) : request.withFile(file);
  }

  private void runAgainIfOutdated(Set<Path> changed) {
    Optional<Path> mazes =
        Optional.ofNullable(request).flatMap(last -> MazeChoice.folderFor(last.file()));
    if (changed.stream()
        .anyMatch(file -> watched.contains(file) || mazes.filter(file::startsWith).isPresent())) {
      change(RunRequest::afterSave, playback.isAtEnd() ? StartAt.END : StartAt.SAME_STEP);
    }
  }

  private void change(UnaryOperator<RunRequest> edit, StartAt startAt) {
    if (request != null) {
      start(edit.apply(request), startAt);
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
        playback.run().isEmpty() ? 0 : PATIENCE_MILLIS,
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
    controls.offer(response.run().get().rules());
    explainedStep = -1;
    playback.load(response.run(), step);
    if (startAt == StartAt.PLAY) {
      playback.playOrPause();
    }
  }

  private void showMessage(String message) {
    playback.load(Optional.empty(), 0);
    canvas.show(message);
    explanation.clear();
    highlight.clear();
  }

  private void update() {
    controls.update();
    playback.run().ifPresent(this::display);
  }

  private void display(DisplayedRun run) {
    int step = playback.step();
    RunPicture picture =
        new RunPicture(
            run, step, playback.cellsIntoStep(), layers, chooser.contour(), playback.stopCells());
    canvas.show(run.replay().maze().layout(), picture::draw);
    canvas.describeCells(picture::describe);
    if (step != explainedStep) {
      explainedStep = step;
      explanation.show(run, step);
      highlight.show(run, step);
    }
    if (!playback.isPlaying()) {
      highlight.reveal();
    }
  }

  private void saveMaze() {
    if (request != null && playback.run().isPresent()) {
      Path near =
          MazeChoice.folderFor(request.file())
              .orElse(request.file().resolveSibling(MazeChoice.FOLDER));
      MazeSaver.saveAs(
              getSite().getShell(), playback.run().get().replay().maze(), near.resolve("maze"))
          .ifPresent(
              file ->
                  change(
                      last -> last.withMaze(new MazeChoice.Saved(Locations.of(file))),
                      StartAt.SAME_STEP));
    }
  }
}
