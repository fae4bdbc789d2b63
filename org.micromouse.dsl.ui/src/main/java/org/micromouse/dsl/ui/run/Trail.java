package org.micromouse.dsl.ui.run;

import com.google.common.collect.Range;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.runtime.grid.Cell;

/** All driving but the timed run. Each passage is kept once per direction, so drawing is quick. */
final class Trail {
  /** Cells driven one after another, each with the step that drove into it. */
  private record Stretch(List<Cell> cells, List<Integer> steps) {}

  private final List<Stretch> stretches = new ArrayList<>();

  Trail(List<Frame> frames, Range<Integer> timedSteps) {
    Set<List<Cell>> driven = new HashSet<>();
    for (int step = 0; step < frames.size(); step++) {
      List<Cell> path = timedSteps.contains(step) ? List.of() : frames.get(step).path();
      for (int i = 1; i < path.size(); i++) {
        if (driven.add(path.subList(i - 1, i + 1))) {
          Stretch stretch = stretchEndingAt(path.get(i - 1), step);
          stretch.cells.add(path.get(i));
          stretch.steps.add(step);
        }
      }
    }
  }

  /** The lines that were driven before a step. */
  Stream<List<Cell>> before(int step) {
    return stretches.stream()
        .map(it -> it.cells.subList(0, (int) it.steps.stream().filter(at -> at < step).count()))
        .filter(cells -> cells.size() > 1);
  }

  private Stretch stretchEndingAt(Cell cell, int step) {
    Stretch last = stretches.isEmpty() ? null : stretches.get(stretches.size() - 1);
    if (last == null || !last.cells.get(last.cells.size() - 1).equals(cell)) {
      last = new Stretch(new ArrayList<>(List.of(cell)), new ArrayList<>(List.of(step)));
      stretches.add(last);
    }
    return last;
  }
}
