package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.jface.text.source.IAnnotationModelListener;
import org.junit.jupiter.api.Test;
import org.micromouse.testing.Project;

/** Times a key until its squiggle or verdict is in the editor; the figures go to output.txt. */
class TypingBenchmark extends InEditor {
  private static final int WARM_UP = 15;
  private static final int ROUNDS = 30;

  @Test
  void fromKeyToSquiggle() throws Exception {
    for (var example : List.of("centre-split", "prover")) {
      var text = Files.readString(Project.example(example));
      edit(example + ".mouse", text.replace("sprint to goal", "sprint to goal¦"));
      var millis = new ArrayList<Long>();
      for (int round = 0; round < WARM_UP + ROUNDS; round++) {
        var shown = new CompletableFuture<Long>();
        IAnnotationModelListener watcher = model -> noteSquiggle(shown);
        Ui.run(() -> viewer.getAnnotationModel().addAnnotationModelListener(watcher));
        long begun = System.nanoTime();
        type(round % 2 == 0 ? "_" : ")");
        millis.add(TimeUnit.NANOSECONDS.toMillis(shown.get(1, TimeUnit.MINUTES) - begun));
        Ui.run(() -> viewer.getAnnotationModel().removeAnnotationModelListener(watcher));
        type("\b");
        Ui.eventually(() -> assertThat(squiggles(editor)).isEmpty());
        Thread.sleep(500);
      }
      var warm = millis.stream().skip(WARM_UP).sorted().toList();
      System.out.printf(
          "%s: median %d ms, worst %d ms%n", example, warm.get(ROUNDS / 2), warm.get(ROUNDS - 1));
    }
  }

  /** The key mends the file's first comment, so no verdict is left over from before it. */
  @Test
  void fromKeyToVerdict() throws Exception {
    for (var example : List.of("centre-split", "flood", "champion", "wall-follower")) {
      edit(example + ".mouse", "/¦" + Files.readString(Project.example(example)).substring(1));
      var millis = new ArrayList<Long>();
      for (int round = 0; round < WARM_UP + ROUNDS; round++) {
        type("\b");
        awaitVerdicts("no verdict.*");
        Thread.sleep(200);
        long begun = System.nanoTime();
        type("/");
        while (!Ui.get(this::verdictLine).contains("shortest")) {
          Thread.sleep(2);
        }
        millis.add(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - begun));
      }
      var warm = millis.stream().skip(WARM_UP).sorted().toList();
      System.out.printf(
          "verdicts of %s: median %d ms, worst %d ms%n",
          example, warm.get(ROUNDS / 2), warm.get(ROUNDS - 1));
    }
  }

  private void noteSquiggle(CompletableFuture<Long> shown) {
    Ui.run(
        () -> {
          if (!squiggles(editor).isEmpty()) {
            shown.complete(System.nanoTime());
          }
        });
  }
}
