package org.micromouse.dsl.ui.run;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Cell;

/** The current step of a run, and the timer that advances it. Use it on the UI thread. */
final class Playback {
  private static final int TICK_MILLIS = 25;

  private final Display display;
  private final Runnable onChange;
  private final Runnable tick = this::tick;
  private final Set<Cell> stopCells = new HashSet<>();
  private String stopRule = "";
  private @Nullable DisplayedRun run;
  private int step;
  private double cellsIntoStep;
  private double cellsPerSecond;
  private boolean playing;
  private long lastTick;

  Playback(Control owner, Runnable onChange) {
    this.display = owner.getDisplay();
    this.onChange = onChange;
    owner.addDisposeListener(event -> display.timerExec(-1, tick));
  }

  /** Shows a run at a step, or at its last step if it is shorter. */
  void load(Optional<DisplayedRun> next, int at) {
    run = next.orElse(null);
    next.map(shown -> shown.replay().maze().layout())
        .ifPresent(size -> stopCells.removeIf(cell -> !size.contains(cell.x(), cell.y())));
    goTo(at);
  }

  Optional<DisplayedRun> run() {
    return Optional.ofNullable(run);
  }

  int step() {
    return step;
  }

  /** How far the mouse has driven of the present step's move. */
  double cellsIntoStep() {
    return cellsIntoStep;
  }

  boolean isAtEnd() {
    return run == null || step == run.lastStep();
  }

  boolean isPlaying() {
    return playing;
  }

  /** Jumps to a step and pauses. */
  void goTo(int wanted) {
    step = run == null ? 0 : Math.max(0, Math.min(wanted, run.lastStep()));
    cellsIntoStep = 0;
    playing = false;
    onChange.run();
  }

  /** At the end of the run, playing starts again from the first step. */
  void playOrPause() {
    if (playing || run == null) {
      goTo(step);
      return;
    }
    step = isAtEnd() ? 0 : step;
    playing = true;
    lastTick = System.nanoTime();
    tick();
  }

  /** Jumps to the next stop, or else to the end. */
  void skipAhead() {
    int next = step + 1;
    while (run != null && next < run.lastStep() && !isStop(run, next)) {
      next++;
    }
    goTo(next);
  }

  void setSpeed(double cellsPerSecond) {
    this.cellsPerSecond = cellsPerSecond;
  }

  Set<Cell> stopCells() {
    return stopCells;
  }

  void toggleStop(Cell cell) {
    if (!stopCells.remove(cell)) {
      stopCells.add(cell);
    }
    onChange.run();
  }

  /** Stops where the rule of this name decides. */
  void stopAtRule(String name) {
    stopRule = name;
  }

  private void tick() {
    if (!playing || run == null) {
      return;
    }
    long now = System.nanoTime();
    cellsIntoStep += cellsPerSecond * (now - lastTick) / 1e9;
    lastTick = now;
    while (playing && (isAtEnd() || cellsIntoStep >= duration(run))) {
      cellsIntoStep -= duration(run);
      step = Math.min(step + 1, run.lastStep());
      playing = !isAtEnd() && !isStop(run, step);
    }
    if (playing) {
      onChange.run();
      display.timerExec(TICK_MILLIS, tick);
    } else {
      goTo(step);
    }
  }

  private int duration(DisplayedRun shown) {
    return Math.max(1, shown.frame(step).cells());
  }

  /** A straight of several cells is one step, which stops for any cell that it passes. */
  private boolean isStop(DisplayedRun shown, int at) {
    List<Cell> passed = shown.frame(at).path();
    return !Collections.disjoint(stopCells, passed.subList(0, Math.max(1, passed.size() - 1)))
        || shown.rulesAt(at).anyMatch(stopRule::equals);
  }
}
