package org.micromouse.dsl.ui.run;

import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** The current step of what is being played, and the timer that advances it. For the UI thread. */
final class Playback {
  private static final int TICK_MILLIS = 25;

  private final Display display;
  private final Runnable onChange;
  private final Runnable tick = this::tick;
  private IntUnaryOperator cellsOfStep = step -> 1;
  private IntPredicate isStop = step -> false;
  private int lastStep;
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

  /** Takes on new steps and pauses at one, or at the last if there are fewer. */
  void load(int last, IntUnaryOperator cells, IntPredicate stops, int at) {
    lastStep = last;
    cellsOfStep = cells;
    isStop = stops;
    goTo(at);
  }

  void clear() {
    load(0, any -> 1, any -> false, 0);
  }

  int step() {
    return step;
  }

  int lastStep() {
    return lastStep;
  }

  /** How far the mouse has driven of the present step's move. */
  double cellsIntoStep() {
    return cellsIntoStep;
  }

  boolean isAtEnd() {
    return step == lastStep;
  }

  boolean isPlaying() {
    return playing;
  }

  /** Jumps to a step and pauses. */
  void goTo(int wanted) {
    step = Math.max(0, Math.min(wanted, lastStep));
    cellsIntoStep = 0;
    playing = false;
    onChange.run();
  }

  /** At the end, playing starts again from the first step. */
  void playOrPause() {
    if (playing) {
      goTo(step);
    } else if (isAtEnd() && isStop.test(0)) {
      goTo(0);
    } else {
      step = isAtEnd() ? 0 : step;
      playing = true;
      lastTick = System.nanoTime();
      tick();
    }
  }

  /** Jumps to the next stop, or else to the end. */
  void skipAhead() {
    skipTo(isStop);
  }

  /** Jumps to the next step that passes a test, or else to the end. */
  void skipTo(IntPredicate wanted) {
    goTo(IntStream.range(step + 1, lastStep).filter(wanted).findFirst().orElse(lastStep));
  }

  void setSpeed(double cellsPerSecond) {
    this.cellsPerSecond = cellsPerSecond;
  }

  private void tick() {
    if (!playing) {
      return;
    }
    long now = System.nanoTime();
    cellsIntoStep += cellsPerSecond * (now - lastTick) / 1e9;
    lastTick = now;
    while (playing && (isAtEnd() || cellsIntoStep >= duration())) {
      cellsIntoStep -= duration();
      step = Math.min(step + 1, lastStep);
      playing = !isAtEnd() && !isStop.test(step);
    }
    if (playing) {
      onChange.run();
      display.timerExec(TICK_MILLIS, tick);
    } else {
      goTo(step);
    }
  }

  private int duration() {
    return Math.max(1, cellsOfStep.applyAsInt(step));
  }
}
