package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.micromouse.dsl.ui.Browsing;
import org.micromouse.dsl.ui.Remembered;
import org.micromouse.dsl.ui.Widgets;

/** The row in which the user picks the strategy, the maze and the contour to show. */
final class RunChooser {
  private static final String NONE = "no contour";

  private final Combo strategies;
  private final Combo contours;
  private final Combo mazes;
  private final Label note;
  private final List<MazeChoice> offered = new ArrayList<>();
  private final Consumer<MazeChoice> onMaze;
  private int lastSeed;

  RunChooser(
      Composite parent,
      Consumer<String> onStrategy,
      Consumer<MazeChoice> onMaze,
      Runnable onContour) {
    this.onMaze = onMaze;
    Composite row = Widgets.row(parent, 5);
    strategies = Widgets.choice(row, "Strategy", () -> onStrategy.accept(strategy()));
    Widgets.label(row, "on");
    mazes = Widgets.choice(row, "Maze", this::pick);
    Widgets.toolBar(
        row,
        Widgets.action("Run on a maze file", "folder", this::browse),
        Widgets.action(
            "Run on a generated maze",
            "generate",
            () -> onMaze.accept(new MazeChoice.Generated(++lastSeed))));
    contours = Widgets.choice(row, "Contour", onContour);
    note = Widgets.paragraph(parent);
    Widgets.say(note, "");
  }

  void show(RunResponse response) {
    String strategy = response.request().strategy();
    Widgets.offer(strategies, response.strategies(), strategy);
    Stream<String> own =
        response.run().stream().flatMap(run -> run.frame(0).contours().keySet().stream());
    Widgets.offer(contours, Stream.concat(Stream.of(NONE), own).toList(), contour());
    contours.setEnabled(contours.getItemCount() > 1);
    Optional<MazeChoice> maze = response.request().maze();
    offered.clear();
    offered.addAll(response.mazes().choices());
    Widgets.say(
        note,
        maze.orElse(null) instanceof MazeChoice.Given given
            ? given.note()
            : response.mazes().note());
    maze.filter(choice -> !offered.contains(choice)).ifPresent(choice -> offered.add(0, choice));
    mazes.setItems(offered.stream().map(MazeChoice::label).toArray(String[]::new));
    maze.map(offered::indexOf).ifPresent(mazes::select);
    if (maze.orElse(null) instanceof MazeChoice.Generated generated) {
      lastSeed = generated.seed();
    }
  }

  /** The list's first entry follows the contour that the strategy is using. */
  void showContourInUse(String name) {
    String label = name.isEmpty() ? NONE : "auto: " + name;
    if (!label.equals(contours.getItem(0))) {
      int chosen = contours.getSelectionIndex();
      contours.setItem(0, label);
      contours.select(chosen);
    }
  }

  String contour() {
    return contours.getText();
  }

  private String strategy() {
    return strategies.getText();
  }

  private void pick() {
    onMaze.accept(offered.get(mazes.getSelectionIndex()));
  }

  private void browse() {
    Browsing.forFile(
            mazes.getShell(), "Run on a Maze File", Remembered.MAZE_FILE.get().map(Path::of))
        .map(MazeChoice.Saved::new)
        .ifPresent(onMaze);
  }
}
