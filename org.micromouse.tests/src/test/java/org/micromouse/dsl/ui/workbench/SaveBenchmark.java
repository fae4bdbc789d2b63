package org.micromouse.dsl.ui.workbench;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.builder.MouseNature;
import org.micromouse.dsl.ui.drawing.MazeCanvas;
import org.micromouse.dsl.ui.run.MazeView;
import org.micromouse.testing.Project;

/** Times a save until the maze view has painted the new run; the figures go to output.txt. */
class SaveBenchmark extends InWorkbench {
  private static final int WARM_UP = 10;
  private static final int ROUNDS = 30;

  @Test
  void fromSaveToNewRun() throws Exception {
    MouseNature.addTo(project);
    var view = Parts.freshView(MazeView.ID);
    var canvas = Parts.canvas(view);
    for (var maze : List.of("classic-1.txt", "half-size-1.txt")) {
      write("mazes/maze.txt", Files.readString(Project.EXAMPLES.resolve("mazes").resolve(maze)));
      for (var example : List.of("centre-split", "flood")) {
        var text = Files.readString(Project.example(example));
        var editor = open(example + ".mouse", text);
        var millis = new ArrayList<Long>();
        for (int round = 0; round < WARM_UP + ROUNDS; round++) {
          var phase = "sprint to (goalX + " + round + " * 0, goalY)";
          Ui.run(() -> document(editor).set(text.replace("sprint to goal", phase)));
          Thread.sleep(500);
          millis.add(timeOfSave(editor, canvas, () -> Parts.text(view).contains(phase)));
        }
        var warm = millis.stream().skip(WARM_UP).sorted().toList();
        System.out.printf(
            "%s on %s: median %d ms, worst %d ms%n",
            example, maze, warm.get(ROUNDS / 2), warm.get(ROUNDS - 1));
      }
    }
  }

  private static long timeOfSave(ITextEditor editor, MazeCanvas canvas, BooleanSupplier isNew)
      throws Exception {
    var painted = new CompletableFuture<Long>();
    Listener watcher =
        event -> {
          if (isNew.getAsBoolean()) {
            painted.complete(System.nanoTime());
          }
        };
    Ui.run(() -> canvas.addListener(SWT.Paint, watcher));
    long begun = System.nanoTime();
    Ui.run(() -> Ui.page().saveEditor(editor, false));
    long nanos = painted.get(1, TimeUnit.MINUTES) - begun;
    Ui.run(() -> canvas.removeListener(SWT.Paint, watcher));
    return TimeUnit.NANOSECONDS.toMillis(nanos);
  }
}
