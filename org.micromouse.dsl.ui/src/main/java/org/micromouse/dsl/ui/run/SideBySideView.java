package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.compare.Competitor;
import org.micromouse.dsl.ui.LatestJob;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.dsl.ui.drawing.MazeCanvas;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFiles;

/** Plays two strategies on one maze, move for move. */
public final class SideBySideView extends ViewPart {
  public static final String ID = Plugin.ID + ".sideBySide";

  private final List<Side> sides = new ArrayList<>();
  private Label caption;
  private Legend legend;
  private Playback playback;
  private PlaybackControls controls;
  private LatestJob<List<Optional<DisplayedRun>>> job;

  /** One strategy's name, picture and step. */
  private static final class Side {
    final Label name;
    final MazeCanvas canvas;
    final StepExplanation explanation;
    @Nullable DisplayedRun run;

    /** For each step, the moves that were driven before it. */
    int[] movesBefore = {0};

    int explainedStep;

    Side(Composite parent) {
      Composite column = new Composite(parent, SWT.NONE);
      GridLayoutFactory.fillDefaults().spacing(0, 3).applyTo(column);
      GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(column);
      name = new Label(column, SWT.CENTER);
      name.setFont(JFaceResources.getBannerFont());
      GridDataFactory.fillDefaults().applyTo(name);
      canvas = new MazeCanvas(column);
      explanation = new StepExplanation(column);
    }

    void load(Optional<DisplayedRun> next, String instead) {
      run = next.orElse(null);
      explainedStep = -1;
      movesBefore = new int[next.map(DisplayedRun::lastStep).orElse(0) + 1];
      for (int step = 1; step < movesBefore.length; step++) {
        movesBefore[step] = movesBefore[step - 1] + next.orElseThrow().frame(step - 1).cells();
      }
      canvas.show(instead);
      explanation.clear();
    }

    int moves() {
      return movesBefore[movesBefore.length - 1];
    }

    Optional<Cell> cellAfter(int moves) {
      int step = stepAfter(moves);
      return Optional.ofNullable(run)
          .map(shown -> shown.frame(step).path())
          .map(path -> path.get(Math.min(moves - movesBefore[step], path.size() - 1)));
    }

    private int stepAfter(int moves) {
      return (int) IntStream.of(movesBefore).filter(before -> before <= moves).count() - 1;
    }

    void show(int moves, double beyond) {
      if (run == null) {
        return;
      }
      int step = stepAfter(moves);
      double into = step == run.lastStep() ? 0 : moves - movesBefore[step] + beyond;
      RunPicture picture = new RunPicture(run, step, into, Layer.remembered(), "", Set.of());
      canvas.show(run.maze().layout(), picture::draw);
      canvas.describeCells(picture::describe);
      if (step != explainedStep) {
        explainedStep = step;
        explanation.show(run, step);
      }
    }
  }

  /** Plays one or two competitors from the start. */
  public static void play(List<Competitor> pair, Path maze, String caption) {
    Widgets.showView(ID, SideBySideView.class).start(pair, maze, caption);
  }

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.swtDefaults().spacing(0, 3).applyTo(parent);
    caption = Widgets.paragraph(parent);
    Widgets.say(caption, "Double-click a strategy in the League view.");
    Composite both = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).applyTo(both);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(both);
    sides.addAll(List.of(new Side(both), new Side(both)));
    legend = new Legend(parent);
    playback = new Playback(parent, this::update);
    controls =
        new PlaybackControls(
            parent,
            playback,
            Widgets.action(
                "To where their ways next part",
                "next-fork",
                () -> playback.skipTo(this::partAfter)));
    sides.forEach(side -> side.canvas.addListener(SWT.KeyDown, controls::handleKey));
    job = new LatestJob<>("Running two strategies", parent, reason -> Widgets.say(caption, reason));
  }

  @Override
  public void setFocus() {
    sides.get(0).canvas.setFocus();
  }

  private void start(List<Competitor> pair, Path maze, String title) {
    Widgets.say(caption, title);
    for (int i = 0; i < sides.size(); i++) {
      sides
          .get(i)
          .name
          .setText(i < pair.size() ? LegacyActionTools.escapeMnemonics(pair.get(i).name()) : "");
      sides.get(i).load(Optional.empty(), "");
    }
    playback.clear();
    job.start(
        monitor -> {
          MazeFile file = MazeFiles.read(maze);
          List<Optional<DisplayedRun>> runs = new ArrayList<>();
          for (Competitor each : pair) {
            runs.add(
                each.loaded().fits(file.maze().layout())
                    ? Optional.of(DisplayedRun.of(each.loaded(), file, monitor))
                    : Optional.empty());
          }
          return runs;
        },
        this::present);
  }

  private void present(List<Optional<DisplayedRun>> runs) {
    for (int i = 0; i < runs.size(); i++) {
      sides.get(i).load(runs.get(i), "This maze does not fit what the strategy's file declares.");
    }
    legend.describe(runs.stream().flatMap(Optional::stream).toList());
    playback.load(
        sides.stream().mapToInt(Side::moves).max().orElse(0), move -> 1, move -> false, 0);
    playback.playOrPause();
  }

  private boolean partAfter(int moves) {
    return sides.get(0).cellAfter(moves).equals(sides.get(1).cellAfter(moves))
        && !sides.get(0).cellAfter(moves + 1).equals(sides.get(1).cellAfter(moves + 1));
  }

  private void update() {
    controls.update();
    sides.forEach(side -> side.show(playback.step(), playback.cellsIntoStep()));
  }
}
